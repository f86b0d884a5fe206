import { byPile, isColumn, type Scene } from "#table";
import { chanceText, Game, type Move, type Moves, movesText, placingOf, type Position } from "klondike-engine";
import type { ReviewedMove, Suggestion } from "klondike-engine/analysis";
import type { Ask } from "../analysis/analyst";
import { causeOf, sentence } from "../words/format";
import { Exercise, type Feedback } from "./exercise";
import type { Mistake } from "./wanted";

function positionBefore({ start, earlier }: Mistake): Position {
  const game = Game.fromPosition(start);
  game.playAll(earlier);
  const { position } = game;
  game.free();
  return position;
}

const begins = (line: Moves, moves: Moves): boolean => moves.every((move, index) => move === line[index]);

/** A marked move of the player's own, to be played again. Each try is judged as a review would judge it. */
export class Puzzle extends Exercise {
  readonly #ask: Ask;
  readonly #marked: ReviewedMove;
  readonly #better: Suggestion;
  readonly #start: Position;
  readonly #atFirst: Scene;
  #isGuided = false;

  constructor(ask: Ask, mistake: Mistake) {
    super(positionBefore(mistake));
    this.#ask = ask;
    this.#marked = mistake.marked;
    this.#better = mistake.better;
    this.#start = this.game.position;
    this.#atFirst = this.game.table;
    this.restart();
  }

  play(move: Move): boolean {
    if (this.said.peek().state !== "asking") return false;
    this.make(move);
    const [tried, better] = [this.moves, this.#better.moves];
    if (begins(better, tried)) {
      if (tried.length === better.length) this.#praise("That’s the best move!", `This ${this.#better.text}.`);
      else if (this.#isGuided) this.#guide();
      else this.#askForMore();
    } else if (tried.length === 1 && move === this.#marked.move) {
      this.#blame("That is the move that you made.", this.#marked);
    } else if (placingOf(move) || this.game.status !== "playing") {
      void this.#judge(tried);
    } else {
      this.#askForMore();
    }
    return true;
  }

  show(): void {
    if (this.said.peek().state !== "asking" || !begins(this.#better.moves, this.moves)) this.restart();
    this.#isGuided = true;
    this.#guide();
  }

  protected opening(): Feedback {
    this.#isGuided = false;
    const { move, before, after } = this.#marked;
    const fall = `your chance fell from ${chanceText(before)} to ${chanceText(after)}`;
    return { state: "asking", title: "Find a better move.", detail: `You played ${movesText([move])}, and ${fall}.` };
  }

  /** A card that a try turns over stays face down: it has no bearing on the judgement, and the game may still be on. */
  protected override drawn(table: Scene): Scene {
    const first = this.#atFirst.piles;
    const hidden = this.#start.cards.faceDown.flat();
    const piles = byPile((pile) =>
      table.piles[pile].map((card, index) =>
        isColumn(pile) && first[pile][index] === null && hidden.includes(card) ? null : card,
      ),
    );
    return { ...table, piles };
  }

  async #judge(tried: Moves): Promise<void> {
    const judging: Feedback = { state: "judging", title: "Thinking…", detail: "" };
    this.said.value = judging;
    try {
      const { moves } = await this.#ask("review", this.#start, tried);
      if (this.said.peek() !== judging) return;
      const fault = moves.find(({ mark }) => mark);
      const other = `The hint would be: ${movesText(this.#better.moves)}.`;
      if (fault) this.#blame(`That has a cost too: ${movesText([fault.move])}.`, fault);
      else this.#praise("That is a sound move.", `It keeps your chance, or nearly all of it. ${other}`);
    } catch (error) {
      this.said.value = { state: "over", title: "That did not work.", detail: sentence(causeOf(error)), tone: "bad" };
    }
  }

  /** The words are the same on the right line and off it, so they give nothing away. */
  #askForMore(): void {
    this.said.value = { ...this.opening(), title: "Go on. Which card will you move?" };
  }

  #guide(): void {
    this.pointOut(this.#better.moves.slice(this.moves.length), `This ${this.#better.text}.`);
  }

  #praise(title: string, detail: string): void {
    this.said.value = { state: "right", title, detail, tone: "good" };
  }

  #blame(title: string, { before, after, faultText }: ReviewedMove): void {
    const detail = `Your chance falls from ${chanceText(before)} to ${chanceText(after)}. ${faultText ?? ""}`;
    this.said.value = { state: "over", title, detail, tone: "bad" };
  }
}
