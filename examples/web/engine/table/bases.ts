import type { Pile } from "klondike-engine";
import { pip } from "./cards/glyphs";
import { element, moveTo, pictureLayer, setAttribute } from "./dom";
import type { Layout } from "./layout";
import { byPile, foundationSuit, isFoundation, PILES, type Scene } from "./piles";

const STOCK_SIGNS = `<path class="redeal" d="M73 70a23 23 0 1 1-8-17.500M67 38v16H51"/>
  <path class="spent" d="M34 54l32 32m0-32L34 86"/>`;

/** What is printed on the table under each pile, and the count on the stock. */
export class Bases {
  #bases: Record<Pile, HTMLElement>;
  #count: HTMLElement;

  constructor(parent: Element) {
    const layer = pictureLayer("bases", parent);
    this.#bases = byPile((pile) => {
      const base = element("div", `base base-${pile}`, layer);
      const sign = isFoundation(pile) ? pip(foundationSuit(pile), 50, 70, 46) : pile === "stock" ? STOCK_SIGNS : "";
      base.innerHTML = `<svg viewBox="0 0 100 140">${sign}</svg>`;
      return base;
    });
    this.#count = element("div", "stock-count", layer);
  }

  arrange(scene: Scene, layout: Layout): void {
    for (const pile of PILES) moveTo(this.#bases[pile], layout.bases[pile]);
    this.#bases.stock.classList.toggle("can-redeal", scene.canRedeal);
    setAttribute(this.#count, "data-count", String(scene.piles.stock.length));
    moveTo(this.#count, layout.bases.stock);
  }
}
