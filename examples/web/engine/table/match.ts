import type { Card, Pile } from "klondike-engine";
import { byPile, PILES, type Scene } from "./piles";

/**
 * Shares the 52 things that draw cards among the places of a new scene, so that each seems to be
 * one card moving. Face-down cards have no names, so those are matched by place.
 */
export function matchToScene<T extends { card: Card | null }>(old: Record<Pile, T[]>, scene: Scene): Record<Pile, T[]> {
  // Top first, because cards leave the stock, and return to it, in reverse.
  const free = new Set(PILES.flatMap((pile) => old[pile].toReversed()));
  const named = new Map([...free].map((each) => [each.card, each]));
  const take = (each: T | undefined): T | undefined => (each && free.delete(each) ? each : undefined);

  const byName = byPile((pile) => scene.piles[pile].map((card) => (card ? take(named.get(card)) : undefined)));
  const byPlace = byPile((pile) => byName[pile].map((each, index) => each ?? take(old[pile][index])));
  return byPile((pile) => byPlace[pile].flatMap((each) => each ?? take(free.values().next().value) ?? []));
}
