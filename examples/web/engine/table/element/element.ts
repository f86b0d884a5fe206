/// <reference lib="dom" preserve="true" />
// `<klondike-table>`: the table in a shadow root, joined to a game of its own or to a server's views.

import { Game, type Move, type Moves, movesText, randomDeal, type Status, statusOf } from "klondike-engine";
import type { Suggestion } from "klondike-engine/analysis";
import { prefersStillness } from "../dom";
import { type Frame, playFrames } from "../frames";
import type { Scene } from "../piles";
import { type Player, viewPlayer } from "../player";
import { Table, type TableProps } from "../table";
import { eventsText, hintMarks, sentence } from "../words";
import { Adviser } from "./adviser";
import { GAME_ATTRIBUTES, LOOK_ATTRIBUTES, lookOf, seatFor } from "./attributes";
import { OwnGame, type Seat, ServedGame } from "./seats";
import { Shell } from "./shell";

/** What a table tells its page. Both events bubble. */
export interface KlondikeTableEvents {
  /** The player made a legal move. */
  move: CustomEvent<{ move: Move }>;
  /** The last card went home. A table that shows a `view` leaves that news to the server. */
  win: CustomEvent<{ moves: Moves; score: number; seconds: number }>;
}

type Listening<Options> = <Type extends keyof KlondikeTableEvents>(
  type: Type,
  listener: (this: KlondikeTable, event: KlondikeTableEvents[Type]) => void,
  options?: boolean | Options,
) => void;

/** A server that renders a page may import this, where there are no elements. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** A playable game of Klondike: `<klondike-table deal="17" draw="3">`. */
export class KlondikeTable extends Base {
  static readonly observedAttributes: readonly string[] = [...GAME_ATTRIBUTES, ...LOOK_ATTRIBUTES];
  declare addEventListener: Listening<AddEventListenerOptions> & HTMLElement["addEventListener"];
  declare removeEventListener: Listening<EventListenerOptions> & HTMLElement["removeEventListener"];

  readonly #shell = new Shell(this, (event) => this.#table?.press(event) ?? false);
  readonly #adviser = new Adviser();
  #isOnPage = false;
  #table: Table | undefined;
  /** Until it is first wanted, the attributes may still be arriving. */
  #seat: Seat | Error | undefined;
  /** The moves of a hint that are still to be made. */
  #hinted: Moves = [];
  /** While an action's moves are being shown in turn. */
  #playing: { table?: Scene; stop: () => void } | undefined;

  /** A copy of the game, unless the table shows a `view`. Set it to carry on with another game. */
  get game(): Game | undefined {
    const seat = this.#seated();
    return seat instanceof OwnGame ? seat.copy() : undefined;
  }

  set game(game: Game) {
    this.#sit(new OwnGame(Game.load(game.save())));
  }

  /** How the game stands, if there is one. */
  get status(): Status | undefined {
    const seat = this.#seated();
    return seat && statusOf(seat.view);
  }

  /** Takes back the last move, and says whether there was one to take back. */
  undo(): boolean {
    const seat = this.#seated();
    if (!(seat instanceof OwnGame && seat.undo())) return false;
    this.#sit(seat);
    this.#shell.announce("Undone.");
    return true;
  }

  /**
   * Points out the best move, judging only by what the player can see. There is none if no move makes progress, or if
   * the cards move meanwhile. The first hint downloads the adviser, and fails if it cannot.
   */
  async hint(): Promise<Suggestion | undefined> {
    const seat = this.#seated();
    if (!seat || !this.#isOnPage) return undefined;
    const { view } = seat;
    const best = (await this.#adviser.advise(view, seat.goal))?.suggestions[0];
    if (!best || this.#seated()?.view !== view) return undefined;
    if (seat instanceof OwnGame) seat.noteHelp();
    this.#hinted = best.moves;
    this.#draw();
    this.#shell.announce(sentence(movesText(best.moves)));
    return best;
  }

  /** Deals this number, or a random one, under the rules of the attributes. */
  newGame(deal: string | bigint | number = randomDeal()): void {
    if (this.hasAttribute("view")) throw new Error("a table that shows a view is dealt by its server");
    Game.fromDeal(deal).free(); // A bad number throws, and costs no game.
    this.setAttribute("deal", String(deal));
    this.removeAttribute("position");
  }

  /** @internal */
  connectedCallback(): void {
    this.#isOnPage = true;
    this.#draw();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#isOnPage = false;
    this.#table?.destroy();
    this.#table = undefined;
    this.#adviser.dismiss();
    this.#catchUp();
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    const before = this.#seat;
    if (GAME_ATTRIBUTES.includes(name)) this.#sit(undefined);
    else this.#draw();
    const after = this.#seat;
    if (before instanceof ServedGame && after instanceof ServedGame) this.#shell.announce(after.newsSince(before));
  }

  #seated(): Seat | undefined {
    this.#seat ??= seatFor(this);
    return this.#seat instanceof Error ? undefined : this.#seat;
  }

  #sit(seat: Seat | undefined): void {
    this.#playing?.stop();
    [this.#seat, this.#playing, this.#hinted] = [seat, undefined, []];
    this.#draw();
  }

  #play(seat: Seat, move: Move): boolean {
    const frames = seat.play(move);
    this.#hinted = move === this.#hinted[0] ? this.#hinted.slice(1) : [];
    this.#shell.announce(eventsText(frames[0]?.events ?? []) || sentence(movesText([move])));
    const isInstant = frames.length === 1 || prefersStillness();
    this.#playing = { stop: () => {} };
    if (!isInstant) this.#playing.stop = playFrames(frames, (frame, isLast) => this.#show(frame, isLast));
    this.#tell("move", { move });
    if (isInstant) this.#catchUp();
    return true;
  }

  #show({ table }: Frame, isLast: boolean): void {
    if (isLast) return this.#catchUp();
    if (this.#playing) this.#playing.table = table;
    this.#draw();
  }

  /** Shows the end of the action in hand. */
  #catchUp(): void {
    const [seat, playing] = [this.#seated(), this.#playing];
    if (!playing) return;
    playing.stop();
    this.#playing = undefined;
    this.#draw();
    const win = seat instanceof OwnGame && seat.win();
    if (!win) return;
    this.#shell.announce("You won.");
    this.#tell("win", win);
  }

  #tell<Type extends keyof KlondikeTableEvents>(type: Type, detail: KlondikeTableEvents[Type]["detail"]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #playerAt(seat: Seat): Player {
    if (seat instanceof ServedGame && seat.isWaiting) return {};
    const player = viewPlayer({
      view: () => seat.view,
      play: (move) => this.#play(seat, move),
      announce: (text) => this.#shell.announce(text),
    });
    return { ...player, reach: () => this.#catchUp() };
  }

  #draw(): void {
    if (!this.#isOnPage) return;
    const seat = this.#seated();
    this.#shell.complain(this.#seat instanceof Error ? this.#seat.message : "");
    if (!seat) {
      this.#table?.destroy();
      this.#table = undefined;
      return;
    }
    const locked = this.hasAttribute("readonly");
    const props: TableProps = {
      scene: this.#playing?.table ?? seat.table,
      look: lookOf(this),
      player: this.#playerAt(seat),
      marks: hintMarks(this.#hinted),
      dealKey: locked ? undefined : seat.dealKey,
      locked,
      celebrates: !locked && !this.#playing && statusOf(seat.view) === "won",
    };
    if (this.#table) this.#table.update(props);
    else this.#table = new Table(this.#shell.cloth, props);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "klondike-table": KlondikeTable;
  }
}

// A page may hold two copies of this module, as when it reloads in development.
if (globalThis.customElements && !customElements.get("klondike-table")) {
  customElements.define("klondike-table", KlondikeTable);
}
