// Invisible buttons over the cards, for pointers, the keyboard and screen readers alike. They jump
// straight to where a card is going, so no input waits for an animation.

import type { Card, Pile } from "klondike-engine";
import { cardName } from "./cards/card";
import { element, moveTo, setAttribute, setStyle } from "./dom";
import { type Layout, topOf } from "./layout";
import { byPile, type Handle, handlesOf, indexOf, isColumn, isSameHandle, PILES, pileName, type Scene } from "./piles";

function label(scene: Scene, handle: Handle): string {
  const { pile, card } = handle;
  const [cards, index] = [scene.piles[pile], indexOf(scene, handle)];
  if (pile === "stock") {
    if (cards.length > 0) return `Draw from the stock, ${cards.length} left`;
    return scene.canRedeal ? "Stock, empty: turn the waste over" : "Stock, empty";
  }
  if (!card) return `${pileName(pile)}, ${index < 0 ? "empty" : `face-down card ${index + 1}`}`;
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

  arrange(scene: Scene, layout: Layout, selected: Card | undefined, reachesFaceDown: boolean): void {
    const hadFocus = this.at(this.#focused()) !== undefined;
    for (const pile of PILES) {
      const handles = handlesOf(scene, pile, reachesFaceDown);
      this.#resize(pile, handles.length).forEach((button, place) => {
        const handle = handles[place] ?? { pile, card: undefined };
        const { card } = handle;
        const index = indexOf(scene, handle);
        const spot = layout.spots[pile][index] ?? topOf(layout, pile);
        const above = layout.spots[pile][index + 1];
        this.#handles.set(button, handle);
        setAttribute(button, "data-thing", card ?? pile);
        setAttribute(button, "aria-label", label(scene, handle));
        setAttribute(button, "aria-pressed", card && card === selected ? "true" : null);
        setAttribute(button, "class", card ? "handle movable" : "handle");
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
    if (button !== this.#focused() || !options?.preventScroll) button.focus(options);
  }

  #focused(): Element | null {
    return (this.#groups.stock.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement ?? null;
  }

  #setCurrent(handle: Handle): HTMLElement {
    const buttons = this.#buttons[handle.pile];
    const chosen =
      buttons.find((button) => isSameHandle(this.at(button), handle)) ?? buttons.at(-1) ?? this.#groups[handle.pile];
    // Touching the focus makes the browser work out every style at once, in the middle of a move.
    if (chosen !== this.#tabStop) {
      if (this.#tabStop) this.#tabStop.tabIndex = -1;
      chosen.tabIndex = 0;
      this.#tabStop = chosen;
    }
    this.#current = this.at(chosen) ?? handle;
    return chosen;
  }

  #resize(pile: Pile, count: number): HTMLElement[] {
    const buttons = this.#buttons[pile];
    for (const spare of buttons.splice(count)) spare.remove();
    while (buttons.length < count) {
      const button = Object.assign(element("button", "handle", this.#groups[pile]), { type: "button", tabIndex: -1 });
      button.dataset.pile = pile;
      buttons.push(button);
    }
    return buttons;
  }
}
