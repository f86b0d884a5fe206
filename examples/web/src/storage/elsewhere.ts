// What is stored of a game in another app. The library checks the cards when it is given them.

import type { Card, Move, View } from "klondike-engine";
import * as v from "valibot";
import { type Disk, type Key, Slot } from "./slot";

export const ELSEWHERE_KEY: Key = { name: "elsewhere", version: 1 };

const text = <T>() => v.custom<T>((value) => typeof value === "string");
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const ColumnIndex = v.pipe(Count, v.maxValue(6));
const Table = v.custom<View>((value) => value instanceof Object);
const Moves = v.array(text<Move>());
const Named = v.array(v.custom<Card | null>((value) => value === null || typeof value === "string"));

/** What is being entered. Columns count from 0, and so do the cards of a hidden pile. */
const Cursor = v.union([
  v.object({ at: v.literal("column"), column: ColumnIndex }),
  v.object({ at: v.picklist(["foundations", "waste", "end"]) }),
  v.object({ at: v.literal("hidden"), pile: v.union([ColumnIndex, v.literal("stock")]), index: Count }),
]);

/** A table that is still being set up. In a fresh deal, each column takes one card. */
const Draft = v.object({ table: Table, isFreshDeal: v.boolean(), cursor: Cursor });

/** Moves, with the cards that the last of them showed; or else how many moves were undone in the other app. */
const Step = v.union([v.object({ moves: Moves, cards: v.array(text<Card>()) }), v.object({ back: Count })]);

/** Moves of which the first waits for its cards, and those named so far. A look goes on through the stock. */
const Question = v.object({ moves: Moves, named: Named, isLook: v.boolean() });

const Followed = v.object({ start: Table, steps: v.array(Step), question: v.optional(Question) });

const Entered = v.union([Draft, Followed]);

/** A draft lies over the game, which is kept until the draft is finished. What is replaced goes aside, the latest first. */
const Work = v.object({
  isOpen: v.boolean(),
  draft: v.optional(Draft),
  game: v.optional(Followed),
  aside: v.optional(v.array(Entered)),
});

export type Cursor = v.InferOutput<typeof Cursor>;
export type Draft = v.InferOutput<typeof Draft>;
export type Step = v.InferOutput<typeof Step>;
export type Question = v.InferOutput<typeof Question>;
export type Followed = v.InferOutput<typeof Followed>;
export type Entered = v.InferOutput<typeof Entered>;
export type Work = v.InferOutput<typeof Work>;

export const readWork = (data: unknown): Work => v.parse(Work, data);

export const storedWork = (disk: Disk): Work | undefined => new Slot(disk, ELSEWHERE_KEY).readNew(readWork);

/** There is room for one table, and an import never replaces it. */
export function importWork(disk: Disk, work: Work): void {
  const slot = new Slot(disk, ELSEWHERE_KEY);
  const here = slot.readNew(readWork);
  if (!here?.draft && !here?.game) slot.write(JSON.stringify({ ...work, isOpen: false }));
}
