import {
  bestMoveOf,
  type Card,
  destinationsOf,
  type Move,
  type Pile,
  stockMoveOf,
  type Tap,
  type View,
} from "klondike-engine";
import type { Place } from "./piles";
import { pickedUpText } from "./words";

/** Whoever knows the rules. Each move says whether it was made. Without any of these, the table is only a picture. */
export interface Player {
  destinations?(card: Card): readonly Pile[];
  /** The player is about to act, so any cards still waiting to move should do so now. */
  reach?(): void;
  pickUp?(card: Card): void;
  putDown?(card: Card): void;
  draw?(): boolean;
  move?(card: Card, to: Pile): boolean;
  moveToBest?(card: Card, tap: Tap): boolean;
  /** Hears every tap first, even on a face-down card, and says whether it took it. An empty pile's index is -1. */
  tap?(place: Place & { card: Card | undefined }): boolean;
}

export interface ViewGame {
  view: () => View;
  /** It is given only legal moves, and may still refuse one. */
  play: (move: Move) => boolean;
  /** Tells a screen reader. */
  announce?: (text: string) => void;
}

/** A player who asks a view for the rules. */
export function viewPlayer({ view, play, announce }: ViewGame): Player {
  const destinations = (card: Card): Pile[] => destinationsOf(view(), card).map(({ pile }) => pile);
  const attempt = (move: Move | undefined, refusal: string): boolean => {
    if (!move) announce?.(refusal);
    return move !== undefined && play(move);
  };
  return {
    destinations,
    pickUp: (card) => announce?.(pickedUpText(card, destinations(card))),
    putDown: (card) => announce?.(`Put ${card} back.`),
    draw: () => attempt(stockMoveOf(view()), "There is nothing to draw."),
    move: (card, to) =>
      attempt(destinationsOf(view(), card).find(({ pile }) => pile === to)?.move, `${card} cannot go there.`),
    moveToBest: (card, tap) => attempt(bestMoveOf(view(), card, tap), `${card} has nowhere to go.`),
  };
}
