import type { Card, Pile } from "klondike-engine";
import { element, moveTo, pictureLayer } from "./dom";
import type { Size } from "./grid";
import { type Layout, type Point, topOf } from "./layout";
import { COLUMNS, isColumn, type Place, placeOf, type Scene } from "./piles";

/** What to point out on the table. A card that is out of sight in the waste or the stock is shown too. */
export interface Marks {
  cards?: readonly Card[];
  /** Cards that matter less. */
  outlined?: readonly Card[];
  piles?: readonly Pile[];
  /** For cards that are face down, and so have no name. */
  places?: readonly Place[];
  arrow?: { card: Card; to: Pile };
}

/** An arrow leaves by the edge that faces its target, so that it does not cross the card's own rank. */
export function arrowStart(card: Point, { width, height }: Size, to: Point, isCovered: boolean): Point {
  const middle = card.x + width / 2;
  if (to.y < card.y) return { x: middle, y: card.y };
  return {
    x: middle + (Math.sign(Math.round(to.x - middle)) * width) / 2,
    y: card.y + height * (isCovered ? 0.16 : 0.6),
  };
}

/** A bowed arrow, with a head that follows its last direction. */
function arrowPath(from: Point, to: Point, headSize: number): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = dx < 0 ? -0.16 : 0.16;
  const control = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  const back = Math.atan2(control.y - to.y, control.x - to.x);
  const barb = (turn: number): string =>
    `${to.x + headSize * Math.cos(back + turn)} ${to.y + headSize * Math.sin(back + turn)}`;
  return `M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}M${barb(0.55)}L${to.x} ${to.y}L${barb(-0.55)}`;
}

/** Rings around piles, an arrow from a card to where it should go, and the numbers by which words name the columns. */
export class Overlay {
  #layer: HTMLElement;

  constructor(parent: Element) {
    this.#layer = pictureLayer("overlay", parent);
  }

  draw(scene: Scene, layout: Layout, { piles = [], arrow }: Marks, isNumbered: boolean): void {
    this.#layer.replaceChildren();
    const place = arrow && placeOf(scene, arrow.card);
    const start = place && layout.spots[place.pile][place.index];
    if (arrow && start) {
      const { width, height } = layout.card;
      const end = topOf(layout, arrow.to);
      const isCovered = isColumn(place.pile) && place.index < scene.piles[place.pile].length - 1;
      const to = { x: end.x + width / 2, y: end.y + height * 0.6 };
      const path = arrowPath(arrowStart(start, layout.card, to, isCovered), to, width / 4);
      this.#layer.innerHTML = `<svg class="arrow"><path d="${path}"/><path d="${path}"/></svg>`;
    }
    for (const pile of piles) moveTo(element("div", "ring", this.#layer), topOf(layout, pile));
    for (const [index, pile] of isNumbered ? COLUMNS.entries() : []) {
      const label = element("div", "column-number", this.#layer);
      label.textContent = String(index + 1);
      moveTo(label, layout.bases[pile]);
    }
  }
}
