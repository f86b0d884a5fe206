// What a tap or a key means, given what is already picked up. It touches no DOM.

import type { Card, Pile } from "klondike-engine";
import { exposedCards, FOUNDATIONS, type Handle, isFoundation, type Scene } from "./piles";

/** What is picked up. A pile's key picks up its top card, but stands for any card of that pile. */
export interface Selection {
  pile: Pile;
  card: Card;
  isWholePile: boolean;
}

export type Intent =
  | { kind: "draw" }
  | { kind: "move"; card: Card; to: Pile }
  | { kind: "move-to-best"; card: Card }
  | { kind: "select"; selection: Selection | undefined };

export interface Situation {
  scene: Scene;
  selected: Selection | undefined;
  destinations: (card: Card) => readonly Pile[];
}

/**
 * `play` sends a card straight to its best place, and `pick` picks it up first. `enter` is `play`, even for the card
 * that is picked up. `pile-key` is `pick` for a whole pile.
 */
export type Touch = "play" | "pick" | "enter" | "pile-key";

const PUT_DOWN: Intent = { kind: "select", selection: undefined };

function moveOnto({ scene, selected, destinations }: Situation, pile: Pile): Intent | undefined {
  if (!selected) return undefined;
  const piles = !selected.isWholePile ? [] : isFoundation(selected.pile) ? FOUNDATIONS : [selected.pile];
  for (const card of [selected.card, ...piles.flatMap((each) => exposedCards(scene, each))]) {
    const to = destinations(card).find((each) => each === pile || (isFoundation(each) && isFoundation(pile)));
    if (to) return { kind: "move", card, to };
  }
  return undefined;
}

export function intentOf(situation: Situation, handle: Handle | undefined, touch: Touch): Intent {
  const { selected } = situation;
  if (!handle) return PUT_DOWN;
  const { pile, card } = handle;
  if (pile === "stock") return { kind: "draw" };
  if (card && card === selected?.card) return touch === "enter" ? { kind: "move-to-best", card } : PUT_DOWN;
  const move = moveOnto(situation, pile);
  if (move) return move;
  if (!card) return selected ? { kind: "move", card: selected.card, to: pile } : PUT_DOWN;
  // A stray tap must not bring a card down from its foundation.
  if ((touch === "play" || touch === "enter") && !selected && !isFoundation(pile))
    return { kind: "move-to-best", card };
  return { kind: "select", selection: { pile, card, isWholePile: touch === "pile-key" } };
}

/** The foundations have one key. It means where the card in hand can go, or else the next of them that has a card. */
export function foundationForKey({ scene, selected, destinations }: Situation): Pile {
  const home = selected && destinations(selected.card).find(isFoundation);
  const next = selected ? FOUNDATIONS.indexOf(selected.pile) + 1 : 0;
  const inTurn = [...FOUNDATIONS.slice(next), ...FOUNDATIONS.slice(0, next)];
  return home ?? inTurn.find((pile) => scene.piles[pile].length > 0) ?? "foundation-S";
}
