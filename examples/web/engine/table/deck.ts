import type { Card, Pile } from "klondike-engine";
import { pictureLayer, prefersStillness } from "./dom";
import type { Layout } from "./layout";
import type { Marks } from "./marks";
import { matchToScene } from "./match";
import { byPile, COLUMNS, isColumn, isInSight, PILES, type Scene } from "./piles";
import { Sprite } from "./sprite";

const DEAL_STEP_MS = 16;

/** The 52 drawn cards. They are only a picture: input goes to the handles over them. */
export class Deck {
  #layer: HTMLElement;
  #piles: Record<Pile, Sprite[]>;
  #topDepth = 0;
  #isStill = false;

  constructor(parent: Element) {
    this.#layer = pictureLayer("deck", parent);
    this.#piles = byPile((pile) => Array.from({ length: pile === "stock" ? 52 : 0 }, () => new Sprite(this.#layer)));
  }

  /** A card, and those that lie on it in a column. */
  run(card: Card): Sprite[] {
    for (const pile of PILES) {
      const index = this.#piles[pile].findIndex((sprite) => sprite.card === card);
      if (index >= 0) return this.#piles[pile].slice(index, isColumn(pile) ? undefined : index + 1);
    }
    return [];
  }

  arrange(scene: Scene, layout: Layout, delayMs: (pile: Pile, index: number) => number = () => 0): void {
    const old = this.#piles;
    const isStill = this.#isStill || prefersStillness();
    this.#piles = matchToScene(old, scene);
    for (const pile of PILES) {
      const spots = layout.spots[pile];
      let depthBelow = 0;
      this.#piles[pile].forEach((sprite, index, sprites) => {
        const [spot = layout.bases[pile], above = spot, twoAbove] = spots.slice(index, index + 3);
        // A card that has just moved is above all others, so it flies over them.
        if (old[pile][index] !== sprite || sprite.depth <= depthBelow) this.raise(sprite);
        depthBelow = sprite.depth;
        const isFanned = above.x > spot.x && !sprites[index + 1]?.isHeld;
        const isBuried = twoAbove?.x === spot.x && twoAbove.y === spot.y;
        const turnInMs = isStill || isBuried ? undefined : delayMs(pile, index);
        // Undoing a redeal turns two dozen cards at once. The foundations' faces are wanted for the cascade.
        const sight = isBuried && pile === "waste" ? "hidden" : isFanned ? "fanned" : "plain";
        sprite.show(scene.piles[pile][index] ?? null, layout.faceStyle, sight, turnInMs);
        sprite.set("buried", isBuried);
        if (!sprite.isHeld) sprite.glideTo(spot, delayMs(pile, index));
      });
    }
  }

  /** A card that is out of sight gets no glow, which would seem to belong to the card on top of it. */
  mark(scene: Scene, { cards = [], outlined = [], places = [] }: Marks, selected: Card | undefined): void {
    const selectedRun = selected ? this.run(selected) : [];
    for (const pile of PILES) {
      for (const [index, sprite] of this.#piles[pile].entries()) {
        const card = isInSight(scene, { pile, index }) ? sprite.card : null;
        const isAtPlace = places.some((place) => place.pile === pile && place.index === index);
        sprite.set("selected", selectedRun.includes(sprite));
        sprite.set("marked", isAtPlace || (card !== null && cards.includes(card)));
        sprite.set("outlined", card !== null && outlined.includes(card));
      }
    }
  }

  /** Gathers the cards on the stock, and deals them out row by row. */
  deal(scene: Scene, layout: Layout): void {
    const sprites = Object.values(this.#piles).flat();
    this.#piles = byPile((pile) => (pile === "stock" ? sprites : []));
    this.atOnce(() => {
      for (const sprite of sprites) {
        sprite.show(null, layout.faceStyle, "plain", undefined);
        sprite.glideTo(layout.bases.stock);
      }
    });
    this.arrange(scene, layout, (pile, row) => (isColumn(pile) ? (4 * row + COLUMNS.indexOf(pile)) * DEAL_STEP_MS : 0));
  }

  /** Makes a change without animating it. */
  atOnce(change: () => void): void {
    this.#layer.classList.add("still");
    this.#isStill = true;
    change();
    this.#isStill = false;
    this.#layer.getBoundingClientRect(); // Applies the change before transitions come back.
    this.#layer.classList.remove("still");
  }

  raise(sprite: Sprite): void {
    sprite.raiseTo(++this.#topDepth);
  }
}
