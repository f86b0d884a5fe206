import { isColumn } from "#table";
import { Game, type Move, type Moves, placingOf } from "klondike-engine";
import type { Habit, HabitExample } from "klondike-engine/analysis";
import type { Ask } from "../analysis/analyst";
import { Exercise, type Feedback } from "./exercise";
import { LESSONS, type LessonWords } from "./lessons";

/** Of an example's unknown cards. A few are enough. */
const MOST_SHUFFLES = 100;

/** What the method plays on an example, for as long as its habit goes on drawing. There is none if a safe card interrupts. */
async function methodLine(ask: Ask, { habit, position }: HabitExample): Promise<Moves | undefined> {
  const game = Game.fromPosition(position);
  try {
    while (!game.moves.some(placingOf)) {
      const next = await ask("methodMoves", game.view);
      if (next?.habit !== habit) return next?.habit === "send-safe-cards-home" ? undefined : game.moves;
      game.playAll(next.moves);
    }
    return game.moves;
  } finally {
    game.free();
  }
}

/** Two parents are as good as each other. */
function isTwin(move: Move, other: Move): boolean {
  const [one, two] = [placingOf(move), placingOf(other)];
  return one !== undefined && one.card === two?.card && isColumn(one.to) && isColumn(two.to);
}

/** One habit, on the library's table for it. Only the method's own moves can be made. */
export class Lesson extends Exercise {
  readonly habit: Habit;
  readonly words: LessonWords;
  /** The habit in full. */
  readonly rule: string;
  readonly line: Moves;
  #isGuided = false;

  static async of(ask: Ask, habit: Habit): Promise<Lesson> {
    for (let seed = 0; seed < MOST_SHUFFLES; seed++) {
      const example = await ask("habitExample", habit, seed);
      const line = await methodLine(ask, example);
      if (line) return new Lesson(example, line);
    }
    throw new Error("this lesson has no table");
  }

  private constructor({ habit, text, position }: HabitExample, line: Moves) {
    super(position);
    this.habit = habit;
    this.words = LESSONS[habit];
    this.rule = text;
    this.line = line;
    this.restart();
  }

  play(move: Move): boolean {
    const [next, ...rest] = this.line.slice(this.moves.length);
    if (!next) return false;
    if (move !== next && !(rest.length === 0 && isTwin(move, next))) {
      const detail = move === this.words.tempting ? this.words.whyNot : this.words.idea;
      this.said.value = { state: "asking", title: "Not that one. Try again.", detail, tone: "bad" };
      return false;
    }
    this.make(move);
    if (rest.length === 0)
      this.said.value = { state: "right", title: "That’s it!", detail: this.words.why, tone: "good" };
    else if (this.#isGuided) this.show();
    else this.said.value = { state: "asking", title: "Good. Keep going.", detail: this.words.idea };
    return true;
  }

  show(): void {
    this.#isGuided = true;
    this.pointOut(this.line.slice(this.moves.length), this.words.idea);
  }

  protected opening(): Feedback {
    this.#isGuided = false;
    return { state: "asking", title: this.words.task, detail: this.words.idea };
  }
}
