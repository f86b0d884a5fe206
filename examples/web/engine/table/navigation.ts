// Where the arrow keys lead.

import type { Pile } from "klondike-engine";
import type { Layout } from "./layout";
import { COLUMNS, type Handle, handlesOf, isColumn, isSameHandle, PILES, type Scene } from "./piles";

export type Direction = "left" | "right" | "up" | "down";

/** Left and right go round the columns, or round the other piles. Up and down climb a run, then change rows. */
export function neighbour(
  scene: Scene,
  layout: Layout,
  from: Handle,
  direction: Direction,
  reachesFaceDown = false,
): Handle {
  const { pile } = from;
  const top = (to: Pile = pile): Handle => handlesOf(scene, to, reachesFaceDown).at(-1) ?? from;
  const x = (of: Pile): number => layout.bases[of].x;
  const others = PILES.filter((each) => !isColumn(each)).sort((one, other) => x(one) - x(other));
  const [row, otherRow] = isColumn(pile) ? [COLUMNS, others] : [others, COLUMNS];
  const step = direction === "left" || direction === "up" ? -1 : 1;
  if (direction === "left" || direction === "right") return top(row.at((row.indexOf(pile) + step) % row.length));

  const run = handlesOf(scene, pile, reachesFaceDown);
  const next = run[run.findIndex((each) => isSameHandle(each, from)) + step];
  if (next) return next;
  if (isColumn(pile) === (direction === "down")) return from;
  return top(otherRow.toSorted((one, other) => Math.abs(x(one) - x(pile)) - Math.abs(x(other) - x(pile)))[0]);
}
