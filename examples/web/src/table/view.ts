import type { Card, Pile } from "klondike-engine";
import { Bases } from "./bases";
import { Deck } from "./deck";
import { element, setStyle } from "./dom";
import { dropTarget } from "./drop";
import { Handles } from "./handles";
import { type Layout, layOut, type Room } from "./layout";
import { type Marks, Overlay } from "./marks";
import { placeOf, type Scene } from "./piles";
import type { Drag } from "./pointer";

export interface Picture {
  scene: Scene;
  room: Room;
  marks: Marks;
  selected: Card | undefined;
  /** The cards are dealt out whenever this changes. */
  dealKey: string;
}

/** Draws the table's layers, from the cloth up. */
export class TableView {
  readonly surface: HTMLElement;
  readonly handles: Handles;
  #bases: Bases;
  #deck: Deck;
  #overlay: Overlay;
  #picture: Picture;
  #layout: Layout;

  constructor(parent: Element, picture: Picture) {
    this.surface = element("div", "surface", parent);
    this.#bases = new Bases(this.surface);
    this.#deck = new Deck(this.surface);
    this.#overlay = new Overlay(this.surface);
    this.handles = new Handles(this.surface);
    this.#picture = { ...picture, dealKey: "" };
    this.#layout = layOut(picture.scene, picture.room);
    this.draw(picture);
  }

  get layout(): Layout {
    return this.#layout;
  }

  draw(picture: Picture): void {
    const { scene, room, marks, selected, dealKey } = picture;
    const before = this.#picture;
    const layout = layOut(scene, room);
    this.#picture = picture;
    this.#layout = layout;

    const sizes = { ...layout.extent, "--card-width": layout.card.width, "--card-height": layout.card.height };
    for (const [property, pixels] of Object.entries(sizes)) setStyle(this.surface, property, `${pixels}px`);

    this.surface.parentElement?.classList.toggle("scrolls", room.zoom > 1);

    const isResized = room.width !== before.room.width || room.zoom !== before.room.zoom;
    if (dealKey !== before.dealKey) this.#deck.deal(scene, layout);
    else if (isResized) this.#deck.atOnce(() => this.#deck.arrange(scene, layout));
    else this.#deck.arrange(scene, layout);

    const selectedRun = selected ? this.#deck.run(selected) : [];
    for (const sprite of this.#deck.sprites) {
      sprite.set("selected", selectedRun.includes(sprite));
      sprite.set("marked", marks.cards?.some((card) => card === sprite.card) ?? false);
      sprite.set("outlined", marks.outlined?.some((card) => card === sprite.card) ?? false);
    }
    this.#bases.arrange(scene, layout);
    this.#overlay.draw(scene, layout, marks);
    this.handles.arrange(scene, layout, selected);
  }

  shake(card: Card): void {
    for (const sprite of this.#deck.run(card)) sprite.shake();
  }

  /** Lifts a card with its run, and rings the pile that it would drop on. */
  lift(card: Card, destinations: readonly Pile[], onDrop: (pile: Pile) => void): Drag | undefined {
    const { scene } = this.#picture;
    const place = placeOf(scene, card);
    if (!place) return undefined;
    const run = this.#deck.run(card);
    const spots = this.#layout.spots[place.pile].slice(place.index);
    let target: Pile | undefined;
    for (const sprite of run) {
      this.#deck.raise(sprite);
      sprite.set("held", true);
    }
    const letGo = (on: Pile | undefined): void => {
      for (const sprite of run) sprite.set("held", false);
      // A key or another tab may have changed the game during the drag.
      if (on && scene === this.#picture.scene) onDrop(on);
      this.draw(this.#picture);
    };
    return {
      moveBy: (offset) => {
        const points = spots.map(({ x, y }) => ({ x: x + offset.x, y: y + offset.y }));
        for (const [index, point] of points.entries()) run[index]?.glideTo(point);
        const over = points[0] && dropTarget(this.#layout, points[0], place.pile, destinations);
        if (over !== target) this.#overlay.draw(scene, this.#layout, { piles: over ? [over] : [] });
        target = over;
      },
      drop: () => letGo(target),
      cancel: () => letGo(undefined),
    };
  }
}
