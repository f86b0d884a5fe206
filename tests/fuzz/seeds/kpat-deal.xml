<?xml version="1.0" encoding="UTF-8"?>
<kpat-game game-type="klondike" game-type-options="3" deal-number="602174080">
<state current="true">
<move pile="talon" position="0">
<card suit="spades" rank="jack" turn="face-down"/>
<card suit="diamonds" rank="ace" turn="face-down"/>
<card suit="spades" rank="six" turn="face-down"/>
<card suit="clubs" rank="eight" turn="face-down"/>
<card suit="spades" rank="five" turn="face-down"/>
<card suit="hearts" rank="nine" turn="face-down"/>
<card suit="diamonds" rank="four" turn="face-down"/>
<card suit="hearts" rank="seven" turn="face-down"/>
<card suit="clubs" rank="two" turn="face-down"/>
<card suit="clubs" rank="jack" turn="face-down"/>
<card suit="diamonds" rank="jack" turn="face-down"/>
<card suit="spades" rank="ten" turn="face-down"/>
<card suit="hearts" rank="jack" turn="face-down"/>
<card suit="diamonds" rank="queen" turn="face-down"/>
<card suit="hearts" rank="five" turn="face-down"/>
<card suit="clubs" rank="four" turn="face-down"/>
<card suit="hearts" rank="ace" turn="face-down"/>
<card suit="clubs" rank="queen" turn="face-down"/>
<card suit="hearts" rank="six" turn="face-down"/>
<card suit="diamonds" rank="king" turn="face-down"/>
<card suit="spades" rank="two" turn="face-down"/>
<card suit="clubs" rank="six" turn="face-down"/>
<card suit="hearts" rank="three" turn="face-down"/>
<card suit="diamonds" rank="three" turn="face-down"/>
</move>
<move pile="play0" position="0">
<card suit="spades" rank="queen" turn="face-up"/>
</move>
<move pile="play1" position="0">
<card suit="diamonds" rank="seven" turn="face-down"/>
</move>
<move pile="play1" position="1">
<card suit="clubs" rank="five" turn="face-up"/>
</move>
<move pile="play2" position="0">
<card suit="hearts" rank="eight" turn="face-down"/>
<card suit="clubs" rank="seven" turn="face-down"/>
</move>
<move pile="play2" position="2">
<card suit="hearts" rank="four" turn="face-up"/>
</move>
<move pile="play3" position="0">
<card suit="clubs" rank="ten" turn="face-down"/>
<card suit="spades" rank="four" turn="face-down"/>
<card suit="clubs" rank="ace" turn="face-down"/>
</move>
<move pile="play3" position="3">
<card suit="diamonds" rank="eight" turn="face-up"/>
</move>
<move pile="play4" position="0">
<card suit="clubs" rank="nine" turn="face-down"/>
<card suit="spades" rank="seven" turn="face-down"/>
<card suit="spades" rank="king" turn="face-down"/>
<card suit="spades" rank="eight" turn="face-down"/>
</move>
<move pile="play4" position="4">
<card suit="hearts" rank="two" turn="face-up"/>
</move>
<move pile="play5" position="0">
<card suit="diamonds" rank="five" turn="face-down"/>
<card suit="spades" rank="nine" turn="face-down"/>
<card suit="spades" rank="three" turn="face-down"/>
<card suit="hearts" rank="king" turn="face-down"/>
<card suit="diamonds" rank="six" turn="face-down"/>
</move>
<move pile="play5" position="5">
<card suit="clubs" rank="three" turn="face-up"/>
</move>
<move pile="play6" position="0">
<card suit="diamonds" rank="two" turn="face-down"/>
<card suit="hearts" rank="ten" turn="face-down"/>
<card suit="hearts" rank="queen" turn="face-down"/>
<card suit="clubs" rank="king" turn="face-down"/>
<card suit="diamonds" rank="nine" turn="face-down"/>
<card suit="diamonds" rank="ten" turn="face-down"/>
</move>
<move pile="play6" position="6">
<card suit="spades" rank="ace" turn="face-up"/>
</move>
</state>
</kpat-game>
