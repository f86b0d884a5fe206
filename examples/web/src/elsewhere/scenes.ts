// What the table shows while cards are being named.

import { byPile, COLUMNS, FOUNDATIONS, type Marks, type Place, placeOf, type Scene } from "#table";
import { type Card, type Pile, tableOf, type View } from "klondike-engine";
import { track } from "klondike-engine/analysis";
import type { Cursor, Draft } from "../storage/elsewhere";
import type { Asking } from "./following";

export interface Picture {
  scene: Scene;
  marks: Marks;
}

const suitOn = (foundation: Pile): Card[] => [..."A23456789TJQK"].map((rank) => `${rank}${foundation.at(-1)}` as Card);

/** In the order of the table's foundations. */
export const DECK = FOUNDATIONS.flatMap(suitOn);

/** A draft is no view yet, so the library cannot lay it out. */
export function draftPicture({ table: { rules, known }, cursor, isFreshDeal }: Draft): Picture {
  const piles = byPile((pile): (Card | null)[] => {
    const column = COLUMNS.indexOf(pile);
    if (pile === "waste") return known.waste;
    if (column < 0) {
      const suit = suitOn(pile);
      return suit.slice(0, suit.findIndex((card) => known.foundations.includes(card)) + 1);
    }
    const [down = [], run = []] = [known.faceDown[column], known.faceUp[column]];
    const waiting = isFreshDeal && run.length === 0 ? [null] : [];
    return [...(cursor.at === "hidden" ? down : down.map(() => null)), ...run, ...waiting];
  });
  piles.stock = Array<null>(Math.max(DECK.length - Object.values(piles).flat().length, 0)).fill(null);
  const fan = Math.min(rules.draw, known.waste.filter((card) => card !== null).length);
  return { scene: { piles, fan, draw: rules.draw, canRedeal: false }, marks: marksAt(cursor) };
}

function marksAt(cursor: Cursor): Marks {
  switch (cursor.at) {
    case "column":
      return { piles: COLUMNS.slice(cursor.column, cursor.column + 1) };
    case "foundations":
      return { piles: FOUNDATIONS };
    case "waste":
      return { piles: ["waste"] };
    case "hidden": {
      const pile = cursor.pile === "stock" ? undefined : COLUMNS[cursor.pile];
      return pile ? { places: [{ pile, index: cursor.index }] } : { piles: ["stock"] };
    }
    case "end":
      return {};
  }
}

/** What a tap on the table asks to enter. While hidden cards are being named, it chooses among those. */
export function cursorAt({ table: { known }, cursor }: Draft, { pile, index }: Place): Cursor {
  const column = COLUMNS.indexOf(pile);
  const hidden = column < 0 ? (pile === "stock" ? known.stock : []) : (known.faceDown[column] ?? []);
  if (cursor.at === "hidden" && hidden.length > 0) {
    if (column < 0) return { at: "hidden", pile: "stock", index: Math.max(hidden.indexOf(null), 0) };
    return { at: "hidden", pile: column, index: Math.min(Math.max(index, 0), hidden.length - 1) };
  }
  return column >= 0 ? { at: "column", column } : { at: FOUNDATIONS.includes(pile) ? "foundations" : "waste" };
}

/** The table after the move, where each card that is not named yet lies face down. */
export function askingPicture(view: View, { move, cards, index, choices }: Asking): Picture {
  const spare = [...choices];
  const standIns = cards.flatMap((card) => card ?? spare.pop() ?? []);
  const after = tableOf(track(view, [{ move, cards: standIns }]).view);
  const isBlank = (card: Card | null): boolean => card !== null && choices.includes(card);
  const piles = byPile((pile) => after.piles[pile].map((card) => (isBlank(card) ? null : card)));
  const asked = standIns[index];
  const place = asked && placeOf(after, asked);
  return { scene: { ...after, piles }, marks: { places: place ? [place] : [] } };
}
