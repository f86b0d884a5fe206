import type { Card, Column, Pile, Suit, Table } from "klondike-engine";
import { SUIT_NAMES } from "./cards/card";

/** What there is to draw. A face-down card is `null`, so the table never learns its name. */
export type Scene = Table;

const columnPile = (column: Column): Pile => `column-${column}`;
export const COLUMNS: readonly Pile[] = ([1, 2, 3, 4, 5, 6, 7] as const).map(columnPile);
export const FOUNDATIONS: readonly Pile[] = ["foundation-S", "foundation-H", "foundation-C", "foundation-D"];
export const PILES: readonly Pile[] = ["stock", "waste", ...FOUNDATIONS, ...COLUMNS];

export const isColumn = (pile: Pile): boolean => COLUMNS.includes(pile);
export const isFoundation = (pile: Pile): boolean => FOUNDATIONS.includes(pile);
export const foundationSuit = (pile: Pile): Suit => pile.at(-1) as Suit;

export function pileName(pile: Pile): string {
  return isFoundation(pile) ? `${SUIT_NAMES[foundationSuit(pile)]} foundation` : pile.replace("-", " ");
}

export function byPile<T>(make: (pile: Pile) => T): Record<Pile, T> {
  const made = {} as Record<Pile, T>;
  for (const pile of PILES) made[pile] = make(pile);
  return made;
}

export interface Place {
  pile: Pile;
  index: number;
}

export function placeOf(scene: Scene, card: Card): Place | undefined {
  const pile = PILES.find((each) => scene.piles[each].includes(card));
  return pile && { pile, index: scene.piles[pile].indexOf(card) };
}

/** The cards that a player can point at: those face up in a column, or the top one elsewhere. */
export function exposedCards(scene: Scene, pile: Pile): Card[] {
  return scene.piles[pile].slice(isColumn(pile) ? 0 : -1).filter((card) => card !== null);
}

/** Whether any of a card shows, be it only its edge. */
export function isInSight({ piles, fan }: Scene, { pile, index }: Place): boolean {
  return isColumn(pile) || index >= piles[pile].length - (pile === "waste" ? Math.max(fan, 1) : 1);
}

/** A card to point at, or a pile that shows none. */
export interface Handle {
  pile: Pile;
  card: Card | undefined;
  /** Which of a column's face-down cards it is. */
  faceDown?: number;
}

/** A pile's handles, the deepest first. There is always one. */
export function handlesOf(scene: Scene, pile: Pile, reachesFaceDown: boolean): Handle[] {
  const handles =
    reachesFaceDown && isColumn(pile)
      ? scene.piles[pile].map((card, index) => (card ? { pile, card } : { pile, card: undefined, faceDown: index }))
      : exposedCards(scene, pile).map((card) => ({ pile, card }));
  return handles.length > 0 ? handles : [{ pile, card: undefined }];
}

export const isSameHandle = (one: Handle | undefined, other: Handle): boolean =>
  one?.pile === other.pile && one.card === other.card && one.faceDown === other.faceDown;

/** Where in its pile a handle's card is, or -1 if the pile is empty. */
export function indexOf({ piles }: Scene, { pile, card, faceDown }: Handle): number {
  return faceDown ?? (card ? piles[pile].indexOf(card) : piles[pile].length - 1);
}
