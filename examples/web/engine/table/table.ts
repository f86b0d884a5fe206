// The table knows no rule. It is told what to show and where a card may go, and reports what the
// player did.

import type { Card, Pile, Tap } from "klondike-engine";
import { cascade } from "./cascade";
import type { Hand, Size } from "./grid";
import { type TableKey, tableKey } from "./keyboard";
import type { Marks } from "./marks";
import { neighbour } from "./navigation";
import { COLUMNS, exposedCards, type Handle, indexOf, type Scene } from "./piles";
import type { Player } from "./player";
import { listenToPointer } from "./pointer";
import { foundationForKey, intentOf, type Selection, type Situation, type Touch } from "./selection";
import { type Picture, TableView } from "./view";

export const BACKS = ["lattice", "tartan", "pearls", "sunburst", "waves"] as const;

/** How the player likes the table. */
export interface Look {
  zoom: number;
  hand: Hand;
  back: (typeof BACKS)[number];
  /** Whether a tap plays a card, or only picks it up. */
  oneTap: boolean;
  tap: Tap;
}

export interface TableProps {
  scene: Scene;
  look: Look;
  player: Player;
  marks?: Marks | undefined;
  /** The cards are dealt out whenever this changes. */
  dealKey?: string | undefined;
  /** How much of the table's foot something else covers, in pixels. */
  covered?: number | undefined;
  /** Whether the cards are only being watched. */
  locked?: boolean | undefined;
  /** Whether the cards leap from their foundations. */
  celebrates?: boolean | undefined;
}

/** Fills an element that has the class `table`, and follows its size. */
export class Table {
  readonly #host: HTMLElement;
  readonly #view: TableView;
  readonly #observer = new ResizeObserver(() => this.#resize());
  #props: TableProps;
  #size: Size;
  #selected: Selection | undefined;
  #clearCascade: (() => void) | undefined;

  constructor(host: HTMLElement, props: TableProps) {
    this.#host = host;
    this.#props = props;
    this.#size = this.#measure();
    this.#dress();
    this.#view = new TableView(host, this.#picture());
    this.#observer.observe(host);
    listenToPointer(this.#view.surface, {
      handleAt: (event) => this.#view.handles.at(event.target) ?? this.#columnUnder(event),
      press: () => this.#props.player.reach?.(),
      tap: (handle) => this.#activate(handle, this.#props.look.oneTap ? "play" : "pick"),
      startDrag: (card) => {
        if (this.#props.locked || !this.#props.player.move) return undefined;
        this.#select(undefined);
        return this.#view.lift(card, this.#destinations(card), (pile) => this.#props.player.move?.(card, pile));
      },
    });
  }

  update(props: TableProps): void {
    const before = this.#props;
    if (props === before) return;
    if (props.scene !== before.scene || props.locked) this.#selected = undefined;
    this.#props = props;
    this.#dress();
    this.#draw();
    if (props.celebrates !== before.celebrates) this.#startCascade();
  }

  /** Acts on a key press, and says whether the key was the table's. */
  press(event: KeyboardEvent): boolean {
    const { target } = event;
    const isOnTable = target === document.body || (target instanceof Node && this.#host.contains(target));
    const key = tableKey(event, isOnTable);
    if (!key || this.#props.locked || (key.kind === "put-down" && !this.#selected)) return false;
    this.#props.player.reach?.();
    this.#obey(key);
    return true;
  }

  /** Gives the keyboard's focus to the card that last had it. */
  focus(): void {
    this.#view.handles.focus(this.#view.handles.current, { preventScroll: true });
  }

  destroy(): void {
    this.#observer.disconnect();
    this.#clearCascade?.();
    this.#view.surface.remove();
  }

  #obey(key: TableKey): void {
    const { handles, layout } = this.#view;
    const { scene, player } = this.#props;
    switch (key.kind) {
      case "step":
        return handles.focus(neighbour(scene, layout, handles.current, key.direction, player.tap !== undefined));
      case "pile": {
        const pile = key.pile === "foundations" ? foundationForKey(this.#situation()) : key.pile;
        handles.focus({ pile, card: exposedCards(scene, pile).at(-1) });
        return this.#activate(handles.current, "pile-key");
      }
      case "play":
        return this.#activate(handles.current, "enter");
      case "pick-up":
        return this.#activate(handles.current, "pick");
      case "put-down":
        return this.#activate(undefined, "pick");
    }
  }

  #activate(handle: Handle | undefined, touch: Touch): void {
    const { scene, look, player, locked } = this.#props;
    if (locked) return;
    const place = handle && { pile: handle.pile, card: handle.card, index: indexOf(scene, handle) };
    if ((place && player.tap?.(place)) || !player.move) return;
    const held = this.#selected?.card;
    const intent = intentOf(this.#situation(), handle, touch);
    this.#select(intent.kind === "select" ? intent.selection : undefined);
    switch (intent.kind) {
      case "select":
        return intent.selection ? player.pickUp?.(intent.selection.card) : held && player.putDown?.(held);
      case "draw":
        return void player.draw?.();
      case "move":
        return player.move(intent.card, intent.to) ? undefined : this.#view.shake(intent.card);
      case "move-to-best":
        return player.moveToBest?.(intent.card, look.tap) ? undefined : this.#view.shake(intent.card);
    }
  }

  #select(selection: Selection | undefined): void {
    if (selection === this.#selected) return;
    this.#selected = selection;
    this.#draw();
  }

  #destinations(card: Card): readonly Pile[] {
    return this.#props.player.destinations?.(card) ?? [];
  }

  #situation(): Situation {
    return { scene: this.#props.scene, selected: this.#selected, destinations: (card) => this.#destinations(card) };
  }

  /** With a card picked up, anywhere along a column will do as its destination. */
  #columnUnder(event: MouseEvent): Handle | undefined {
    if (!this.#selected) return undefined;
    const { bases, card } = this.#view.layout;
    const corner = this.#view.surface.getBoundingClientRect();
    const [x, y] = [event.clientX - corner.x, event.clientY - corner.y];
    const pile = COLUMNS.find((each) => y > bases[each].y && x > bases[each].x && x < bases[each].x + card.width);
    return pile && pile !== this.#selected.pile ? { pile, card: undefined } : undefined;
  }

  #measure(): Size {
    return { width: this.#host.clientWidth, height: this.#host.clientHeight };
  }

  #resize(): void {
    const size = this.#measure();
    if (size.width === this.#size.width && size.height === this.#size.height) return;
    this.#size = size;
    this.#draw();
    this.#startCascade();
  }

  #startCascade(): void {
    this.#clearCascade?.();
    this.#clearCascade = this.#props.celebrates ? cascade(this.#host) : undefined;
  }

  #dress(): void {
    const { look, locked = false } = this.#props;
    if (this.#host.dataset.back !== look.back) this.#host.dataset.back = look.back;
    this.#host.classList.toggle("locked", locked);
  }

  #picture(): Picture {
    const { scene, look, player, marks = {}, dealKey, covered = 0 } = this.#props;
    const selected = this.#selected?.card;
    return {
      scene,
      room: { ...this.#size, zoom: look.zoom, hand: look.hand, windowWidth: innerWidth, covered },
      marks: selected ? { piles: this.#destinations(selected) } : marks,
      selected,
      reachesFaceDown: player.tap !== undefined,
      dealKey,
    };
  }

  #draw(): void {
    this.#view.draw(this.#picture());
  }
}
