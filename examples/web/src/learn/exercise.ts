import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Marks, marksOf, type Scene } from "#table";
import { Game, type Move, type Moves, movesText, type Position, type View } from "klondike-engine";

/** How an exercise stands. `right` and `over` both end it, but only the first is a success. */
export interface Feedback {
  state: "asking" | "judging" | "right" | "over";
  title: string;
  detail: string;
  tone?: "good" | "bad";
  marks?: Marks;
}

/** A position to try moves on. It is a copy, so nothing that is done here reaches the player's game or record. */
export abstract class Exercise {
  protected readonly game: Game;
  protected readonly said = signal<Feedback>({ state: "asking", title: "", detail: "" });
  readonly #scene: Signal<Scene>;

  constructor(position: Position) {
    this.game = Game.fromPosition(position);
    this.#scene = signal(this.game.table);
  }

  get scene(): ReadonlySignal<Scene> {
    return this.#scene;
  }

  get feedback(): ReadonlySignal<Feedback> {
    return this.said;
  }

  get view(): View {
    return this.game.view;
  }

  get moves(): Moves {
    return this.game.moves;
  }

  /** Takes a legal move, and says whether it was made. */
  abstract play(move: Move): boolean;

  /** Points out the right move. */
  abstract show(): void;

  protected abstract opening(): Feedback;

  restart(): void {
    this.game.goTo(0);
    this.#scene.value = this.drawn(this.game.table);
    this.said.value = this.opening();
  }

  close(): void {
    this.game.free();
  }

  protected pointOut(moves: Moves, detail: string): void {
    const title = `Now play it yourself: ${movesText(moves)}.`;
    this.said.value = { state: "asking", title, detail, marks: marksOf(moves[0]) };
  }

  protected make(move: Move): void {
    this.game.play(move);
    this.#scene.value = this.drawn(this.game.table);
  }

  /** What to draw of the table. */
  protected drawn(table: Scene): Scene {
    return table;
  }
}
