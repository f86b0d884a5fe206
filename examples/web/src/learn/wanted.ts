// How the rest of the page asks for a lesson or a puzzle, without loading either.

import { signal } from "@preact/signals";
import type { Moves, Position } from "klondike-engine";
import type { Habit, ReviewedMove, Suggestion } from "klondike-engine/analysis";
import type { Screen } from "../app/screen";

/** A marked move, and the game that led to it. */
export interface Mistake {
  start: Position;
  earlier: Moves;
  marked: ReviewedMove;
  better: Suggestion;
}

/** A lesson, or mistakes to try again in turn. With neither, the list of lessons shows. */
export const wanted = signal<Habit | Mistake[] | undefined>(undefined);

export function openLearning(screen: Screen, subject?: Habit | Mistake[]): void {
  wanted.value = subject;
  screen.open("learn");
}
