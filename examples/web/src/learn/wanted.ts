// How the rest of the page asks for a lesson or a puzzle, without loading either.

import { signal } from "@preact/signals";
import type { Moves, Position } from "klondike-engine";
import type { GameReview, Habit, ReviewedMove, Suggestion } from "klondike-engine/analysis";
import type { Screen } from "../app/screen";

/** A marked move, and the game that led to it. */
export interface Mistake {
  start: Position;
  earlier: Moves;
  marked: ReviewedMove;
  better: Suggestion;
}

/** Those of a review's marked moves whose index `isWanted` accepts. */
export function mistakesOf({ moves }: GameReview, start: Position, isWanted: (index: number) => boolean): Mistake[] {
  return moves.flatMap((marked, index) => {
    if (!marked.better || !isWanted(index)) return [];
    return [{ start, earlier: moves.slice(0, index).map(({ move }) => move), marked, better: marked.better }];
  });
}

/** A lesson, or mistakes to try again in turn. With neither, the list of lessons shows. */
export const wanted = signal<Habit | Mistake[] | undefined>(undefined);

export function openLearning(screen: Screen, subject?: Habit | Mistake[]): void {
  wanted.value = subject;
  screen.open("learn");
}
