// The table knows no rule. It is told what to show and where a card may go, and reports what the
// player did.

import type { Card, Pile } from "klondike-engine";
import type { Handle } from "./handles";
import { type TableKey, tableKey } from "./keyboard";
import { neighbour } from "./navigation";
import { COLUMNS, exposedCards } from "./piles";
import { listenToPointer } from "./pointer";
import { type Intent, intentOf } from "./selection";
import { type Picture, TableView } from "./view";

export interface TableProps extends Omit<Picture, "selected"> {
  oneTap: boolean;
  /** Whether the cards are only being watched. */
  locked: boolean;
}

/** Each move says whether it was made. */
export interface Player {
  destinations(card: Card): readonly Pile[];
  /** The player is about to act, so any cards still waiting to move should do so now. */
  reach(): void;
  pickUp(card: Card): void;
  draw(): boolean;
  move(card: Card, to: Pile): boolean;
  moveToBest(card: Card): boolean;
}

export class Table {
  #view: TableView;
  #player: Player;
  #props: TableProps;
  #selected: Handle | undefined;

  constructor(parent: Element, player: Player, props: TableProps) {
    this.#player = player;
    this.#props = props;
    this.#view = new TableView(parent, { ...props, selected: undefined });
    listenToPointer(this.#view.surface, {
      handleAt: (event) => this.#view.handles.at(event.target) ?? this.#columnUnder(event),
      press: () => player.reach(),
      tap: (handle) => this.#activate(handle, this.#props.oneTap),
      startDrag: (card) => {
        if (this.#props.locked) return undefined;
        this.#select(undefined);
        return this.#view.lift(card, player.destinations(card), (pile) => player.move(card, pile));
      },
    });
  }

  update(props: TableProps): void {
    if (props === this.#props) return;
    if (props.scene !== this.#props.scene) this.#selected = undefined;
    this.#props = props;
    this.#draw();
  }

  /** Acts on a key press, and says whether the key was the table's. */
  press(event: KeyboardEvent): boolean {
    const { handles } = this.#view;
    const key = tableKey(event, event.target === document.body || handles.at(event.target) !== undefined);
    if (!key || this.#props.locked || (key.kind === "put-down" && !this.#selected)) return false;
    this.#player.reach();
    this.#obey(key);
    return true;
  }

  #obey(key: TableKey): void {
    const { handles, layout } = this.#view;
    const { scene } = this.#props;
    const isOnSelected = this.#selected !== undefined && handles.current.card === this.#selected.card;
    switch (key.kind) {
      case "step":
        return handles.focus(neighbour(scene, layout, handles.current, key.direction));
      case "pile":
        handles.focus({ pile: key.pile, card: exposedCards(scene, key.pile).at(-1) });
        return this.#activate(handles.current, false);
      case "play":
        return this.#activate(handles.current, true);
      case "pick-up":
        return isOnSelected ? this.#select(undefined) : this.#activate(handles.current, false);
      case "put-down":
        return this.#select(undefined);
    }
  }

  #activate(handle: Handle | undefined, oneTap: boolean): void {
    if (this.#props.locked) return;
    const destinations = (card: Card): readonly Pile[] => this.#player.destinations(card);
    this.#carryOut(intentOf({ scene: this.#props.scene, selected: this.#selected, destinations }, handle, oneTap));
  }

  #carryOut(intent: Intent): void {
    this.#select(intent.kind === "select" ? intent.handle : undefined);
    if (intent.kind === "draw") this.#player.draw();
    if (intent.kind === "move" && !this.#player.move(intent.card, intent.to)) this.#view.shake(intent.card);
    if (intent.kind === "move-to-best" && !this.#player.moveToBest(intent.card)) this.#view.shake(intent.card);
  }

  #select(handle: Handle | undefined): void {
    if (handle === this.#selected) return;
    this.#selected = handle;
    if (handle?.card) this.#player.pickUp(handle.card);
    this.#draw();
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

  #draw(): void {
    const selected = this.#selected?.card;
    const marks = selected ? { piles: this.#player.destinations(selected) } : this.#props.marks;
    this.#view.draw({ ...this.#props, marks, selected });
  }
}
