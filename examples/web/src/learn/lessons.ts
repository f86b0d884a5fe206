// What each lesson says. Its table and its right moves are the library's.

import type { Move } from "klondike-engine";
import type { Habit } from "klondike-engine/analysis";

export interface LessonWords {
  title: string;
  /** The habit, in the words that this table needs. */
  idea: string;
  task: string;
  tempting: Move;
  whyNot: string;
  why: string;
}

export const LESSONS: Record<Habit, LessonWords> = {
  "send-safe-cards-home": {
    title: "Send safe cards home",
    idea: "A card is safe when the foundations have nearly caught up with it, so that nothing will need to lie on it.",
    task: "Two cards can go home. Send the safe one.",
    tempting: "9D-F",
    whyNot: "The black foundations are only at 5, so a black 8 may still need 9D to lie on.",
    why: "Both red 5s are home, so nothing needs 6S. But 9D stays, since a black 8 may need it.",
  },
  "look-through-the-stock": {
    title: "Look before you play",
    idea: "With no limit on passes, drawing loses no card, and it tells you what is in the stock.",
    task: "TS could be played. What should come first?",
    tempting: "TS-7",
    whyNot: "That can wait, for TS will come round again. The stock may hold something better.",
    why: "Now you know every card in the stock, and you can still make any move that you had before.",
  },
  "turn-a-card-over": {
    title: "Hold your cards back",
    idea: "Make a move only if it leads to a face-down card. Any other uses up a place that you may need.",
    task: "Find a way to turn a card over.",
    tempting: "9D-5",
    whyNot: "9D fits, but it turns nothing over. Which card on the table needs a place?",
    why: "QH left the stock for a reason: it made a place for JS. 9D will be there when you need it.",
  },
  "choose-the-best-way": {
    title: "Choose the best way",
    idea: "Count the face-down cards in a way’s column. Add the stock cards that you could play next, and take off those that it uses.",
    task: "Two queens fit on KS. Play the better one.",
    tempting: "QH-1",
    whyNot: "QH lies on only one face-down card. Count those under the other queen.",
    why: "QD lay on four face-down cards, and QH on one. The tall column is the harder one to dig out.",
  },
  "when-stuck-play-the-last-card": {
    title: "When stuck, play the last card",
    idea: "If no card can be turned over, play the last stock card that you can. This game draws three.",
    task: "Nothing turns a card over. Play from the stock.",
    tempting: "QH-1",
    whyNot: "Taking QH out would shift every draw after it. A later card can be played too.",
    why: "9D was the last card, so the draws before it stay as they were, and QH will come round again.",
  },
  "use-every-pass": {
    title: "With few passes, hold nothing back",
    idea: "In Vegas, or any game with few passes, a card that you draw past may never come back.",
    task: "You have one pass. Draw, or play?",
    tempting: "draw",
    whyNot: "That would bury 9D, and there is no second pass to bring it back.",
    why: "9D turned nothing over, but this was your one sure chance to play it.",
  },
};

/** In the method's order, which is also that of a stored review's figures. */
export const HABITS = Object.keys(LESSONS) as Habit[];
