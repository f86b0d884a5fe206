import { type Action, type Card, type GameEvent, type Move, moveOnto, type Pile, type Tap } from "klondike-engine";
import { eventsText, pickedUpText, type Player } from "#table";
import { causeOf, counted, sentence } from "../words/format";
import { undoneText } from "../words/undo";
import type { Core } from "./core";

/** From what the player does at the table to actions on the store. */
export class Play implements Player {
  readonly #core: Core;
  #hasToldOfPassCost = false;

  constructor(core: Core) {
    this.#core = core;
  }

  /** Says whether the action was allowed. If not, the player is told why. */
  act(action: Action): boolean {
    const { store, screen, notices } = this.#core;
    let events: GameEvent[];
    try {
      screen.watch(undefined);
      events = store.dispatch(action);
    } catch (error) {
      notices.tell({ title: sentence(causeOf(error)), seconds: 2.5 });
      return this.#refuse();
    }
    const { events: played, moves } = store.state.peek();
    const said = action === "undo" ? undoneText(events) : eventsText(played);
    notices.announce(said || `Back at move ${moves.length}.`);
    this.#tellOfPassCost(played);
    return true;
  }

  undo(): void {
    if (this.#core.store.state.peek().canUndo) this.act("undo");
  }

  redo(): void {
    if (this.#core.store.state.peek().canRedo) this.act("redo");
  }

  finish(): void {
    if (this.#core.store.state.peek().canFinish) this.act("finish");
  }

  /** Makes the moment that is being watched the game's own. */
  takeOver(): void {
    const { replay, review } = this.#core.screen.watching.peek() ?? {};
    const played = replay?.moment.peek().played ?? 0;
    if (review) this.act({ goTo: played });
    else if (replay && played > 0) this.act({ play: replay.moves.slice(0, played) });
    else this.#core.screen.watch(undefined);
  }

  destinations(card: Card): Pile[] {
    return this.#core.store.game.destinations(card).map(({ pile }) => pile);
  }

  reach(): void {
    this.#core.screen.playback.skipToEnd();
  }

  pickUp(card: Card): void {
    this.#core.notices.announce(pickedUpText(card, this.destinations(card)));
  }

  putDown(card: Card): void {
    this.#core.notices.announce(`Put ${card} back.`);
  }

  draw(): boolean {
    return this.#play(this.#core.store.game.stockMove());
  }

  move(card: Card, to: Pile): boolean {
    return this.#play(moveOnto(card, to));
  }

  moveToBest(card: Card, tap?: Tap): boolean {
    const move = this.#core.store.game.bestMove(card, tap);
    if (!move) this.#core.notices.announce(`${card} has nowhere to go.`);
    return this.#play(move);
  }

  #play(move: Move | undefined): boolean {
    return move ? this.act({ play: [move] }) : this.#refuse();
  }

  /** Hints go round the stock freely, so the fall in the score would be a puzzle. Once is enough. */
  #tellOfPassCost(events: readonly GameEvent[]): void {
    const { store, notices } = this.#core;
    const redeal = events.findIndex((event) => event.type === "moved" && event.move === "redeal");
    const next = redeal < 0 ? undefined : events[redeal + 1];
    if (next?.type !== "scored" || this.#hasToldOfPassCost || !store.settings.peek().showScore) return;
    this.#hasToldOfPassCost = true;
    const title = `Turning the waste over cost ${counted(-next.points, "point")}.`;
    notices.tell({ title, detail: "Hints play for the win, not the score.", seconds: 5 });
  }

  #refuse(): false {
    this.#core.sound((sounds) => sounds.refusal());
    return false;
  }
}
