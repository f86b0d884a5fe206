import type { Card, Pile } from "klondike-engine";
import type { Room } from "../../engine/table/grid";
import { byPile, type Scene } from "../../engine/table/piles";

/** Each pile is its cards from the deepest, with `??` for one that is face down. */
export function sceneOf(piles: Partial<Record<Pile, string>>, fan = 1): Scene {
  const cards = (pile: Pile) => piles[pile]?.split(" ").map((card) => (card === "??" ? null : (card as Card))) ?? [];
  return { piles: byPile(cards), fan, draw: fan, canRedeal: false };
}

export const LONGEST_COLUMN = "?? ?? ?? ?? ?? ?? KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS";

export function roomOf(width: number, height: number, rest: Partial<Room> = {}): Room {
  return { width, height, zoom: 1, hand: "auto", windowWidth: width, covered: 0, tray: 0, ...rest };
}
