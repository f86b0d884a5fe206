// Who has the hidden cards: the element itself, or a server.

import { Game, type Move, type Moves, placingOf, tableOf, type View } from "klondike-engine";
import type { Goal } from "klondike-engine/analysis";
import { type Frame, framesOf } from "../frames";
import { exposedCards, pileName, PILES, placeOf, type Scene } from "../piles";
import { sentence } from "../words";

export interface Seat {
  /** It is the same object for as long as the cards have not moved. */
  readonly view: View;
  readonly table: Scene;
  readonly goal: Goal;
  readonly dealKey: string | undefined;
  /** Makes a legal move, and gives what there is to show. */
  play(move: Move): Frame[];
}

let gamesDealt = 0;

/** Its clock runs from the first move, and it finishes a certain win by itself. */
export class OwnGame implements Seat {
  view: View;
  table: Scene;
  readonly dealKey = String(++gamesDealt);
  readonly #game: Game;
  #clockReadAt: number | undefined;

  constructor(game: Game) {
    this.#game = game;
    [this.view, this.table] = [game.view, game.table];
  }

  get goal(): Goal {
    return this.#game.scoring === "vegas" ? "most-cards" : "win";
  }

  play(move: Move): Frame[] {
    const before = this.table;
    const events = this.#act((game) => [...game.play(move), ...game.finish()]);
    return framesOf(before, events, this.table);
  }

  undo(): boolean {
    return this.#game.canUndo && this.#act((game) => game.undo()).length > 0;
  }

  noteHelp(): void {
    this.#game.noteHelp();
  }

  win(): { moves: Moves; score: number; seconds: number } | undefined {
    const { status, moves, score, seconds } = this.#game;
    return status === "won" ? { moves, score, seconds } : undefined;
  }

  copy(): Game {
    if (this.#clockReadAt !== undefined) this.#readClock();
    return Game.load(this.#game.save());
  }

  #act<T>(action: (game: Game) => T): T {
    this.#readClock();
    const result = action(this.#game);
    [this.view, this.table] = [this.#game.view, this.#game.table];
    return result;
  }

  #readClock(): void {
    const now = performance.now();
    this.#game.seconds += (now - (this.#clockReadAt ?? now)) / 1000;
    this.#clockReadAt = now;
  }
}

/** One view from a server. After a move it takes no other, since the next view will take its place. */
export class ServedGame implements Seat {
  readonly view: View;
  readonly goal = "win";
  readonly dealKey = undefined;
  table: Scene;
  isWaiting = false;

  constructor(view: View) {
    this.view = view;
    this.table = tableOf(view);
  }

  /** Cards move at once, so that a drop doesn't bounce back. What they uncover waits for the server. */
  play(move: Move): Frame[] {
    this.isWaiting = true;
    const placing = placingOf(move);
    const from = placing && placeOf(this.table, placing.card);
    if (placing && from) {
      const piles = { ...this.table.piles };
      piles[placing.to] = [...piles[placing.to], ...piles[from.pile].slice(from.index)];
      piles[from.pile] = piles[from.pile].slice(0, from.index);
      this.table = { ...this.table, piles, fan: Math.min(this.table.fan, piles.waste.length) };
    }
    return [{ table: this.table, events: [] }];
  }

  /** For a screen reader: the cards that are newly on top. */
  newsSince({ table: before }: ServedGame): string {
    const news = PILES.flatMap((pile) => {
      const top = exposedCards(this.table, pile).at(-1);
      return top && top !== exposedCards(before, pile).at(-1) ? sentence(`${top}, ${pileName(pile)}`) : [];
    });
    return news.join(" ");
  }
}
