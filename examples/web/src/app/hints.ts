import { chanceText, type Moves } from "klondike-engine";
import type { Advice, Suggestion } from "klondike-engine/analysis";
import { marksOf } from "#table";
import type { GameState } from "../game/state";
import { hintText } from "../words/hint";
import type { Core } from "./core";
import type { Notice } from "./notices";
import type { Play } from "./play";

interface Hint {
  state: GameState;
  advice: Advice;
  /** Which of the advice's suggestions is showing. */
  index: number;
}

/** What to say when there is nothing to suggest. */
type Outcome = (state: GameState) => Notice | undefined;

function outlook({ state, advice }: Hint, { chance, cardsHome }: Suggestion): string {
  if (state.scoring === "vegas" && cardsHome !== null) return `About ${Math.round(cardsHome)} cards should get home.`;
  return advice.isLost ? "The game can no longer be won." : `Chance of a win:\u00a0${chanceText(chance)}.`;
}

/** Hints are given the player's view, and so cannot peek. */
export class Hints {
  readonly #core: Core;
  readonly #play: Play;
  readonly #outcome: Outcome;
  readonly #shown = new WeakMap<Notice, Hint>();

  constructor(core: Core, play: Play, outcome: Outcome) {
    this.#core = core;
    this.#play = play;
    this.#outcome = outcome;
  }

  /** Asking again, with the cards as they were, shows the next best. */
  ask(): void {
    const { store, screen, notices, analyst } = this.#core;
    const state = store.state.peek();
    const last = this.#showing();
    screen.clear();
    if (last?.state === state)
      return this.#offer({ ...last, index: (last.index + 1) % last.advice.suggestions.length });
    const goal = state.scoring === "vegas" ? "most-cards" : "win";
    void notices.whileWaiting(
      "Thinking…",
      () => analyst.askQuickly("advise", state.view, goal, store.game.undoneMove),
      (advice) => this.#offer({ state, advice, index: 0 }),
    );
  }

  /** Keeps a hint of several moves on the table while the player follows it. */
  follow(lastAnswer: Notice | undefined, { dealtAt, moves }: GameState): void {
    const hint = lastAnswer && this.#shown.get(lastAnswer);
    const suggestion = hint?.advice.suggestions[hint.index];
    if (!hint || !suggestion || hint.state.dealtAt !== dealtAt) return;
    const line = [...hint.state.moves, ...suggestion.moves];
    const isOnTheWay =
      moves.length > hint.state.moves.length &&
      moves.length < line.length &&
      moves.every((move, index) => move === line[index]);
    if (isOnTheWay) this.#show(hint, suggestion, line.slice(moves.length));
  }

  #showing(): Hint | undefined {
    const news = this.#core.notices.current.peek();
    return news && this.#shown.get(news);
  }

  #offer(hint: Hint): void {
    const suggestion = hint.advice.suggestions[hint.index];
    if (!suggestion) return this.#core.notices.tell(this.#outcome(hint.state));
    this.#core.store.noteHelp();
    this.#show(hint, suggestion, suggestion.moves);
  }

  /** `moves` are those of the suggestion that are still to be made. */
  #show(hint: Hint, suggestion: Suggestion, moves: Moves): void {
    const marks = marksOf(moves[0]);
    const named = suggestion.reasons.flatMap((reason) => ("card" in reason ? reason.card : []));
    const another = { label: "Another", run: () => this.ask() };
    const news: Notice = {
      ...hintText(suggestion, moves, outlook(hint, suggestion), hint.index === 0 ? hint.advice.repeatText : null),
      marks: { ...marks, cards: [...(marks.cards ?? []), ...named] },
      choices: [
        { label: "Play it", run: () => this.#play.act({ play: moves }) },
        ...(hint.advice.suggestions.length > 1 && moves.length === suggestion.moves.length ? [another] : []),
      ],
    };
    this.#shown.set(news, hint);
    this.#core.notices.tell(news);
  }
}
