// The keys that move about the table and pick cards up.

import type { Pile } from "klondike-engine";
import type { Direction } from "./navigation";
import { COLUMNS } from "./piles";

export type TableKey =
  | { kind: "step"; direction: Direction }
  | { kind: "pile"; pile: Pile | "foundations" }
  | { kind: "play" | "pick-up" | "put-down" };

const KEYS: Record<string, TableKey> = {
  arrowleft: { kind: "step", direction: "left" },
  arrowright: { kind: "step", direction: "right" },
  arrowup: { kind: "step", direction: "up" },
  arrowdown: { kind: "step", direction: "down" },
  enter: { kind: "play" },
  " ": { kind: "pick-up" },
  escape: { kind: "put-down" },
  d: { kind: "pile", pile: "stock" },
  w: { kind: "pile", pile: "waste" },
  f: { kind: "pile", pile: "foundations" },
  ...Object.fromEntries(COLUMNS.map((pile, index) => [index + 1, { kind: "pile", pile }])),
};

/** Enter and Space belong to whichever button has the focus; the other keys work from anywhere. */
export function tableKey(event: KeyboardEvent, isFocusOnTable: boolean): TableKey | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const key = KEYS[event.key.toLowerCase()];
  return isFocusOnTable || (key?.kind !== "play" && key?.kind !== "pick-up") ? key : undefined;
}
