// Setting up a table, a tap at a time. Each change gives a new draft.

import type { Card, Layout, Pile, Rules, View } from "klondike-engine";
import { cardsFor, completeLayout } from "klondike-engine/analysis";
import { FOUNDATIONS, suitOf } from "#table";
import type { Cursor, Draft } from "../storage/elsewhere";

type Hidden = Cursor & { at: "hidden" };

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const END: Cursor = { at: "end" };

const unknown = (count: number): null[] => Array.from({ length: count }, () => null);
const hiddenPile = (layout: Layout, pile: Hidden["pile"]): (Card | null)[] =>
  pile === "stock" ? layout.stock : (layout.faceDown[pile] ?? []);

function changed(draft: Draft, change: Partial<Layout>): Draft {
  return { ...draft, table: { ...draft.table, known: completeLayout({ ...draft.table.known, ...change }) } };
}

export function blankDraft(rules: Rules, isFreshDeal: boolean): Draft {
  const faceDown = COLUMNS.map((column) => unknown(isFreshDeal ? column : 0));
  const known = { faceDown, faceUp: COLUMNS.map(() => []), foundations: [], stock: [], waste: [], pass: 1 };
  return changed({ table: { rules, known }, isFreshDeal, cursor: { at: "column", column: 0 } }, {});
}

export const draftOf = (table: View): Draft => ({ table, isFreshDeal: false, cursor: END });

export function namedCards({ faceUp, foundations, waste, stock, faceDown }: Layout): Card[] {
  return [...faceUp, foundations, waste, stock, ...faceDown].flat().filter((card) => card !== null);
}

/** The cards that can be entered at the cursor. */
export function choices(draft: Draft): Card[] {
  const { cursor, isFreshDeal } = draft;
  const { known } = (isFreshDeal || cursor.at === "hidden" ? cleared(draft) : draft).table;
  if (cursor.at === "foundations") return FOUNDATIONS.flatMap((pile) => cardsFor(known, pile));
  return cardsFor(known, cursor.at === "column" ? (`column-${cursor.column + 1}` as Pile) : "stock");
}

export function withCard(draft: Draft, card: Card): Draft {
  const { cursor, isFreshDeal } = draft;
  const { faceUp, foundations, waste } = draft.table.known;
  switch (cursor.at) {
    case "column": {
      const run = isFreshDeal ? [card] : [...(faceUp[cursor.column] ?? []), card];
      const entered = changed(draft, { faceUp: faceUp.with(cursor.column, run) });
      return isFreshDeal ? advanced(entered) : entered;
    }
    case "foundations":
      return changed(draft, { foundations: [...foundations.filter((top) => suitOf(top) !== suitOf(card)), card] });
    case "waste":
      return changed(draft, { waste: [...waste, card] });
    case "hidden":
      return advanced(withHidden(draft, cursor, card));
    case "end":
      return draft;
  }
}

/** Takes away the cards that were named at the cursor. */
export function cleared(draft: Draft): Draft {
  const { cursor } = draft;
  switch (cursor.at) {
    case "column":
      return changed(draft, { faceUp: draft.table.known.faceUp.with(cursor.column, []) });
    case "foundations":
      return changed(draft, { foundations: [] });
    case "waste":
      return changed(draft, { waste: [] });
    case "hidden":
      return withHidden(draft, cursor, null);
    case "end":
      return draft;
  }
}

function withHidden(draft: Draft, { pile, index }: Hidden, card: Card | null): Draft {
  const { known } = draft.table;
  const cards = hiddenPile(known, pile).with(index, card);
  return changed(draft, pile === "stock" ? { stock: cards } : { faceDown: known.faceDown.with(pile, cards) });
}

export function withFaceDown(draft: Draft, column: number, count: number): Draft {
  const { faceDown } = draft.table.known;
  const cards = [...(faceDown[column] ?? []), ...unknown(count)].slice(0, count);
  return changed(draft, { faceDown: faceDown.with(column, cards) });
}

/** The unknown cards that are not in the stock lie under the waste. */
export function withStockSize(draft: Draft, size: number): Draft {
  const { stock, waste } = draft.table.known;
  const talon = stock.length + waste.length;
  const named = waste.slice(waste.findIndex((card) => card !== null));
  return changed(draft, { waste: [...unknown(talon - size - named.length), ...named] });
}

/** The sizes that the stock could have without disturbing a card that has been named. */
export function stockSizes({ stock, waste }: Layout): number[] {
  if (waste.length === 0) return [stock.length];
  const least = stock.filter((card) => card !== null).length;
  const most = stock.length + waste.findIndex((card) => card !== null);
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

export const withPass = (draft: Draft, pass: number): Draft => changed(draft, { pass });

/** Each column's face-down cards from the top, as play would show them, and then the stock. */
export function hiddenSpots(layout: Layout): Hidden[] {
  const spots = (pile: Hidden["pile"]): Hidden[] =>
    hiddenPile(layout, pile).map((_, index) => ({ at: "hidden", pile, index }));
  return [...COLUMNS.flatMap((column) => spots(column).reverse()), ...spots("stock")];
}

/** Moves the cursor on to what is entered next. */
export const advanced = (draft: Draft): Draft => ({ ...draft, cursor: nextCursor(draft) ?? END });

function nextCursor({ cursor, isFreshDeal, table: { known } }: Draft): Cursor | undefined {
  if (cursor.at === "hidden") {
    const spots = hiddenSpots(known);
    return spots[spots.findIndex(({ pile, index }) => pile === cursor.pile && index === cursor.index) + 1];
  }
  if (cursor.at !== "column") return cursor.at === "foundations" ? { at: "waste" } : undefined;
  if (!isFreshDeal) return cursor.column < 6 ? { at: "column", column: cursor.column + 1 } : { at: "foundations" };
  const column = known.faceUp.findIndex((run) => run.length === 0);
  return column < 0 ? undefined : { at: "column", column };
}
