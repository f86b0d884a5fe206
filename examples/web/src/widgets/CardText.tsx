import type { Card } from "klondike-engine";
import type { JSX } from "preact";
import { CARD_CODE, cardName, rankOf, suitOf } from "#table";

// The selector after each asks for the plain glyph, not an emoji.
const SYMBOLS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

function Chip({ card }: { card: Card }): JSX.Element {
  return (
    <span class={`chip suit-${suitOf(card)}`} role="img" aria-label={cardName(card)}>
      {rankOf(card).replace("T", "10") + SYMBOLS[suitOf(card)]}
    </span>
  );
}

/** Text with each card's code, such as `7H`, drawn as a little card. */
export function CardText({ text }: { text: string }): JSX.Element {
  return (
    <>{text.split(CARD_CODE).map((part, index) => (index % 2 ? <Chip key={index} card={part as Card} /> : part))}</>
  );
}
