import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Frame, framesOf, playFrames } from "#table";
import type { Showing } from "./state";

export interface Shown extends Frame {
  dealtAt: number;
  isLast: boolean;
}

/** Shows the moves of an action in turn. The game is already at the end of them. */
export class Playback {
  readonly #shown: Signal<Shown>;
  readonly #isInstant: () => boolean;
  readonly #seen = new WeakSet<Showing>();
  #latest: Showing;
  #stop = (): void => {};

  constructor(first: Showing, isInstant: () => boolean) {
    this.#latest = first;
    this.#isInstant = isInstant;
    this.#shown = signal({ dealtAt: first.dealtAt, table: first.table, events: [], isLast: true });
  }

  get shown(): ReadonlySignal<Shown> {
    return this.#shown;
  }

  show(showing: Showing): void {
    // Coming back to a moment, as from a review, is a jump: its events began at another table.
    const events = this.#seen.has(showing) ? [] : showing.events;
    this.#seen.add(showing);
    const frames = framesOf(this.#latest.table, events, showing.table);
    this.#latest = showing;
    this.#play(this.#isInstant() ? frames.slice(-1) : frames);
  }

  skipToEnd(): void {
    if (!this.#shown.peek().isLast) this.#play([{ table: this.#latest.table, events: [] }]);
  }

  #play(frames: Frame[]): void {
    this.#stop();
    this.#stop = playFrames(frames, (frame, isLast) => {
      this.#shown.value = { ...frame, dealtAt: this.#latest.dealtAt, isLast };
    });
  }
}
