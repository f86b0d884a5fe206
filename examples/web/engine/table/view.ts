import type { Card, Pile } from "klondike-engine";
import { Bases } from "./bases";
import { Deck } from "./deck";
import { element, setStyle } from "./dom";
import { dropTarget } from "./drop";
import type { Room } from "./grid";
import { Handles } from "./handles";
import { type Layout, layOut } from "./layout";
import { type Marks, Overlay } from "./marks";
import { placeOf, type Scene } from "./piles";
import type { Drag } from "./pointer";
import { outOfSight, Tray, trayHeight } from "./tray";

export interface Picture {
  scene: Scene;
  room: Omit<Room, "tray">;
  marks: Marks;
  selected: Card | undefined;
  /** Whether the columns' face-down cards can be pointed at. */
  reachesFaceDown: boolean;
  /** The cards are dealt out whenever this changes. */
  dealKey: string | undefined;
}

/** Draws the table's layers, from the cloth up. */
export class TableView {
  readonly surface: HTMLElement;
  readonly handles: Handles;
  #bases: Bases;
  #deck: Deck;
  #tray: Tray;
  #overlay: Overlay;
  #picture: Picture;
  #layout: Layout;

  constructor(parent: Element, picture: Picture) {
    this.surface = element("div", "surface", parent);
    this.#bases = new Bases(this.surface);
    this.#deck = new Deck(this.surface);
    this.#tray = new Tray(this.surface);
    this.#overlay = new Overlay(this.surface);
    this.handles = new Handles(this.surface);
    this.#picture = { ...picture, room: { ...picture.room, width: NaN }, dealKey: undefined };
    this.#layout = this.draw(picture);
  }

  get layout(): Layout {
    return this.#layout;
  }

  draw(picture: Picture): Layout {
    const { scene, marks, selected, dealKey } = picture;
    const before = this.#picture;
    const unseen = outOfSight(scene, marks);
    const room = { ...picture.room, tray: trayHeight(unseen, picture.room.width) };
    const layout = layOut(scene, room);
    this.#picture = picture;
    this.#layout = layout;

    const sizes = { ...layout.extent, "--card-width": layout.card.width, "--card-height": layout.card.height };
    for (const [property, pixels] of Object.entries(sizes)) setStyle(this.surface, property, `${pixels}px`);
    this.surface.parentElement?.classList.toggle("scrolls", layout.extent.height > room.height);

    const isResized = room.width !== before.room.width || room.zoom !== before.room.zoom;
    if (dealKey !== undefined && dealKey !== before.dealKey) this.#deck.deal(scene, layout);
    else if (isResized) this.#deck.atOnce(() => this.#deck.arrange(scene, layout));
    else this.#deck.arrange(scene, layout);

    this.#deck.mark(scene, marks, selected);
    this.#bases.arrange(scene, layout);
    this.#tray.draw(unseen, layout, room);
    this.#overlay.draw(scene, layout, marks, Object.keys(marks).length > 0);
    this.handles.arrange(scene, layout, selected, picture.reachesFaceDown);
    return layout;
  }

  shake(card: Card): void {
    for (const sprite of this.#deck.run(card)) sprite.shake();
  }

  /** Lifts a card with its run, and rings the pile that it would drop on. */
  lift(card: Card, destinations: readonly Pile[], onDrop: (pile: Pile) => void): Drag | undefined {
    const { scene, marks } = this.#picture;
    const place = placeOf(scene, card);
    if (!place) return undefined;
    const run = this.#deck.run(card);
    const spots = this.#layout.spots[place.pile].slice(place.index);
    let target: Pile | undefined;
    for (const sprite of run) {
      this.#deck.raise(sprite);
      sprite.set("held", true);
    }
    this.#deck.arrange(scene, this.#layout); // The card beneath now shows its whole face.
    const letGo = (on: Pile | undefined): void => {
      for (const sprite of run) sprite.set("held", false);
      const before = this.#picture;
      // A key or another tab may have changed the game during the drag.
      if (on && scene === before.scene) onDrop(on);
      if (this.#picture === before) this.draw(before);
    };
    return {
      moveBy: (offset) => {
        const points = spots.map(({ x, y }) => ({ x: x + offset.x, y: y + offset.y }));
        for (const [index, point] of points.entries()) run[index]?.glideTo(point);
        const over = points[0] && dropTarget(this.#layout, points[0], place.pile, destinations);
        const isNumbered = Object.keys(marks).length > 0;
        if (over !== target) this.#overlay.draw(scene, this.#layout, { piles: over ? [over] : [] }, isNumbered);
        target = over;
      },
      drop: () => letGo(target),
      cancel: () => letGo(undefined),
    };
  }
}
