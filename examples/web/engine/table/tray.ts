// Marked cards that are out of sight. A single one peeps from its pile, and several lie in a tray at the table's foot.

import type { Card } from "klondike-engine";
import { face } from "./cards/face";
import { element, moveTo, pictureLayer, setStyle } from "./dom";
import type { Room } from "./grid";
import { type Layout, topOf } from "./layout";
import type { Marks } from "./marks";
import { isInSight, placeOf, type Scene } from "./piles";

export interface Unseen {
  card: Card;
  pile: "stock" | "waste";
  isLit: boolean;
}

/** In pixels, with the gaps. The label takes the room of two cards. */
const SLOT = { width: 38, height: 52 };
const PADDING = 8;

/** A card that the scene doesn't name is taken to be in the stock. */
export function outOfSight(scene: Scene, { cards = [], outlined = [] }: Marks): Unseen[] {
  return [...new Set([...cards, ...outlined])].flatMap((card) => {
    const place = placeOf(scene, card);
    const pile = place?.pile ?? "stock";
    const isHidden = (pile === "stock" || pile === "waste") && !(place && isInSight(scene, place));
    return isHidden ? { card, pile, isLit: cards.includes(card) } : [];
  });
}

export function trayHeight({ length }: readonly Unseen[], roomWidth: number): number {
  const inARow = Math.max(Math.floor((roomWidth - PADDING / 2) / SLOT.width), 3);
  return length > 1 ? Math.ceil((length + 2) / inARow) * SLOT.height + PADDING : 0;
}

export class Tray {
  #layer: HTMLElement;

  constructor(parent: Element) {
    this.#layer = pictureLayer("overlay", parent);
  }

  draw(unseen: readonly Unseen[], layout: Layout, { covered, tray }: Room): void {
    this.#layer.replaceChildren();
    const [first] = unseen;
    if (!first) return;
    const holder = element("div", tray ? "tray" : "peep", this.#layer);
    if (tray) {
      const piles = ["stock", "waste"].filter((name) => unseen.some(({ pile }) => pile === name));
      element("span", "", holder).textContent = `In the ${piles.join(" and ")}`;
      setStyle(holder, "width", `${layout.extent.width}px`);
      moveTo(holder, { x: 0, y: layout.extent.height - covered - tray });
    } else moveTo(holder, topOf(layout, first.pile));
    for (const { card, isLit } of unseen) {
      element("div", `small-card ${isLit ? "marked" : "outlined"}`, holder).innerHTML = face(card);
    }
  }
}
