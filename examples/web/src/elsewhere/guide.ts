import { type ReadonlySignal, signal } from "@preact/signals";
import type { Moves, Position } from "klondike-engine";
import type { Advice, Tracked } from "klondike-engine/analysis";
import type { Analyst, Ask } from "../analysis/analyst";
import { causeOf } from "../words/format";

const SEARCH_POSITIONS = 5_000_000;
const SHORTENING_POSITIONS = 150_000;

export type Guidance =
  | { kind: "thinking" | "won" }
  | { kind: "failed"; cause: string }
  | { kind: "advice"; advice: Advice }
  | { kind: "solution"; moves: Moves }
  /** `movesBack` leads to a moment from which it could be won, if one is known. */
  | { kind: "lost"; movesBack: number | undefined; isLostFromStart: boolean };

/** Gives advice while some cards are unknown, and the solver's answer once all are known. */
export class Guide {
  readonly #analyst: Analyst;
  readonly #guidance = signal<Guidance>({ kind: "thinking" });
  #thinking: AbortController | undefined;
  /** A whole win from the start, which is kept to for as long as the player keeps to it. */
  #win: { start: string; moves: Moves } | undefined;

  constructor(analyst: Analyst) {
    this.#analyst = analyst;
  }

  get guidance(): ReadonlySignal<Guidance> {
    return this.#guidance;
  }

  async consider(game: Tracked): Promise<void> {
    this.stop();
    const { signal } = (this.#thinking = new AbortController());
    const known = game.isWon ? ({ kind: "won" } as const) : this.#restOfWin(game);
    this.#guidance.value = known ?? { kind: "thinking" };
    if (known) return;
    const guidance = await this.#think(game, signal).catch((error: unknown): Guidance => ({
      kind: "failed",
      cause: causeOf(error),
    }));
    if (!signal.aborted) this.#guidance.value = guidance;
  }

  stop(): void {
    this.#thinking?.abort();
  }

  #restOfWin({ start, moves }: Tracked): Guidance | undefined {
    const win = this.#win;
    const isOnIt = win?.start === JSON.stringify(start) && moves.every((move, index) => move === win.moves[index]);
    return isOnIt ? { kind: "solution", moves: win.moves.slice(moves.length) } : undefined;
  }

  async #think(game: Tracked, signal: AbortSignal): Promise<Guidance> {
    const { start, position, moves, view } = game;
    const solved = start && position && (await this.#analyst.work(signal, (ask) => solve(ask, start, moves, position)));
    if (solved?.kind === "solution") this.#win = { start: JSON.stringify(start), moves: [...moves, ...solved.moves] };
    return solved ?? { kind: "advice", advice: await this.#analyst.askQuickly("advise", view) };
  }
}

/** There is no answer if the search runs out. */
async function solve(ask: Ask, start: Position, moves: Moves, position: Position): Promise<Guidance | undefined> {
  const answer = await ask("hindsight", start, moves, { maxPositions: SEARCH_POSITIONS });
  const lost = (lastWinnable: number | null): Guidance => ({
    kind: "lost",
    movesBack: lastWinnable === null ? undefined : moves.length - lastWinnable,
    isLostFromStart: answer.verdict === "never-winnable",
  });
  switch (answer.verdict) {
    case "still-winnable":
      return {
        kind: "solution",
        moves: await ask("shorten", position, answer.moves, { maxPositions: SHORTENING_POSITIONS }),
      };
    case "never-winnable":
      return lost(null);
    case "lost":
      return lost(answer.index);
    case "undecided":
      return answer.lostAfter === null ? undefined : lost(answer.winnableAfter);
  }
}
