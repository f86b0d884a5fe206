// Invisible buttons over the cards, for pointers, the keyboard and screen readers alike. They jump
// straight to where a card is going, so no input waits for an animation.

import type { Card, Pile } from "klondike-engine";
import { cardName } from "../cards/card";
import { element, moveTo, setStyle } from "./dom";
import { type Layout, topOf } from "./layout";
import { byPile, exposedCards, isColumn, PILES, pileName, type Scene } from "./piles";

/** A card to point at, or a pile that shows none. */
export interface Handle {
  pile: Pile;
  card: Card | undefined;
}

function label(scene: Scene, { pile, card }: Handle): string {
  const cards = scene.piles[pile];
  if (pile === "stock") {
    if (cards.length > 0) return `Draw from the stock, ${cards.length} left`;
    return scene.canRedeal ? "Stock, empty: turn the waste over" : "Stock, empty";
  }
  if (!card) return `${pileName(pile)}, empty`;
  const index = cards.indexOf(card);
  const details = [cardName(card), pileName(pile)];
  if (isColumn(pile) && cards[index - 1] === null) details.push(`on ${index} face down`);
  if (index < cards.length - 1) details.push(`under ${cards.length - 1 - index}`);
  if (pile === "waste") {
    details.push(
      ...cards
        .slice(-scene.fan, -1)
        .toReversed()
        .flatMap((under) => (under ? `over ${cardName(under)}` : [])),
    );
  }
  return details.join(", ");
}

export class Handles {
  #groups: Record<Pile, HTMLElement>;
  #buttons = byPile((): HTMLElement[] => []);
  #handles = new WeakMap<EventTarget, Handle>();
  /** The table's one tab stop, and its button. */
  #current: Handle = { pile: "stock", card: undefined };
  #tabStop: HTMLElement | undefined;

  constructor(parent: Element) {
    const layer = element("div", "handles", parent);
    this.#groups = byPile(() => element("div", "", layer));
    layer.addEventListener("focusin", ({ target }) => this.#setCurrent(this.at(target) ?? this.#current));
  }

  get current(): Handle {
    return this.#current;
  }

  at(target: EventTarget | null): Handle | undefined {
    return target ? this.#handles.get(target) : undefined;
  }

  arrange(scene: Scene, layout: Layout, selected: Card | undefined): void {
    const hadFocus = this.at(document.activeElement) !== undefined;
    for (const pile of PILES) {
      const exposed = exposedCards(scene, pile);
      const cards = exposed.length > 0 ? exposed : [undefined];
      const buttons = this.#resize(pile, cards.length);
      buttons.forEach((button, place) => {
        const card = cards[place];
        const index = card ? scene.piles[pile].indexOf(card) : -1;
        const spot = layout.spots[pile][index] ?? topOf(layout, pile);
        const above = card && layout.spots[pile][index + 1];
        this.#handles.set(button, { pile, card });
        button.dataset.thing = card ?? pile;
        const name = label(scene, { pile, card });
        if (button.ariaLabel !== name) button.ariaLabel = name;
        button.ariaPressed = card && card === selected ? "true" : null;
        button.classList.toggle("movable", card !== undefined);
        setStyle(button, "height", `${above ? above.y - spot.y : layout.card.height}px`);
        moveTo(button, spot);
      });
    }
    if (hadFocus) this.focus(this.#current, { preventScroll: true });
    else this.#setCurrent(this.#current);
  }

  /** Focuses this card, or the top of its pile if the card has gone. */
  focus(handle: Handle, options?: FocusOptions): void {
    const button = this.#setCurrent(handle);
    if (button !== document.activeElement || !options?.preventScroll) button.focus(options);
  }

  #setCurrent({ pile, card }: Handle): HTMLElement {
    const buttons = this.#buttons[pile];
    const chosen = buttons.find((button) => this.at(button)?.card === card) ?? buttons.at(-1) ?? this.#groups[pile];
    // Touching the focus makes the browser work out every style at once, in the middle of a move.
    if (chosen !== this.#tabStop) {
      if (this.#tabStop) this.#tabStop.tabIndex = -1;
      chosen.tabIndex = 0;
      this.#tabStop = chosen;
    }
    this.#current = this.at(chosen) ?? { pile, card };
    return chosen;
  }

  #resize(pile: Pile, count: number): HTMLElement[] {
    const buttons = this.#buttons[pile];
    for (const spare of buttons.splice(count)) spare.remove();
    while (buttons.length < count) {
      const button = Object.assign(element("button", "handle", this.#groups[pile]), { tabIndex: -1 });
      button.dataset.pile = pile;
      buttons.push(button);
    }
    return buttons;
  }
}
