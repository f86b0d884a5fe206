import type { Pile } from "klondike-engine";
import { clamp } from "./grid";
import type { Layout, Point } from "./layout";
import { FOUNDATIONS, isColumn, isFoundation } from "./piles";

/**
 * How far from a pile a card may be let go, in card sizes. Sideways, it may be mostly on the next column, but not
 * squarely on it.
 */
const REACH = { across: 0.7, down: 1 };

/** In reaches. A column reaches to the foot of the table, and any foundation stands for the right one. */
function distance(layout: Layout, card: Point, pile: Pile): number {
  const toBase = ({ x, y }: Point): number => {
    const nearestY = isColumn(pile) ? clamp(card.y, y, Number.POSITIVE_INFINITY) : y;
    const across = Math.abs(card.x - x) / layout.card.width;
    return Math.max(across / REACH.across, Math.abs(card.y - nearestY) / layout.card.height / REACH.down);
  };
  return Math.min(...(isFoundation(pile) ? FOUNDATIONS : [pile]).map((each) => toBase(layout.bases[each])));
}

/** The destination that a card let go at this point was meant for, unless it was put back. */
export function dropTarget(layout: Layout, card: Point, origin: Pile, destinations: readonly Pile[]): Pile | undefined {
  const [nearest] = [origin, ...destinations]
    .map((pile) => ({ pile, away: distance(layout, card, pile) }))
    .filter(({ away }) => away < 1)
    .sort((one, other) => one.away - other.away);
  return nearest?.pile === origin ? undefined : nearest?.pile;
}
