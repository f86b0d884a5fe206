import type { Explanation, GameReview, Review } from "klondike-engine/analysis";
import type { Ask } from "../analysis/analyst";
import { Replay } from "../game/replay";
import { counted } from "../words/format";
import type { Core } from "./core";
import type { Choice, Notice } from "./notices";
import type { Play } from "./play";

const FIRST_SEARCH_POSITIONS = 20_000_000;
const SHORTENING_POSITIONS = 150_000;
const NO_SHORT_REASON = "No short reason was found: only a search of every way to play shows it.";

type Question<T> = (ask: Ask, onProgress: (positions: number) => void) => Promise<T>;

function undecided(searchLonger: () => void): Notice {
  return {
    title: "The search ran out before it could tell.",
    choices: [{ label: "Search longer", run: searchLonger }],
  };
}

function isLost(answer: Review): boolean {
  return answer.verdict === "undecided" ? answer.lostAfter !== null : answer.verdict !== "still-winnable";
}

/** Questions that use the hidden cards. Each is asked only at the player's request, and counts as help. */
export class Hindsight {
  readonly #core: Core;
  readonly #play: Play;
  readonly #watchIt: Choice = { label: "Watch a solution", run: () => this.watchSolution() };
  readonly #newGame: Choice = { label: "New game", run: () => this.#core.screen.open("new-game") };

  constructor(core: Core, play: Play) {
    this.#core = core;
    this.#play = play;
  }

  canIWin(maxPositions = FIRST_SEARCH_POSITIONS): void {
    const { store, screen, notices } = this.#core;
    const { moves, status } = store.state.peek();
    const { start, position } = store.game;
    screen.clear();
    if (status === "won") return notices.tell({ title: "You already have!", tone: "good", choices: [this.#newGame] });
    this.#peek(
      "Searching every way to play…",
      async (ask, onProgress) => {
        const answer = await ask("hindsight", start, moves, { maxPositions }, onProgress);
        return [answer, isLost(answer) ? await ask("whyLost", position) : undefined] as const;
      },
      ([answer, explanation]) => {
        const news = this.#noticeOf(answer) ?? undecided(() => this.canIWin(10 * maxPositions));
        const why = explanation ? [{ label: "Why?", run: () => this.#explain(explanation) }] : [];
        const detail = isLost(answer) && !explanation ? { detail: `${answer.text} ${NO_SHORT_REASON}` } : {};
        notices.tell({ ...news, ...detail, choices: [...(news.choices ?? []), ...why] });
      },
    );
  }

  watchSolution(maxPositions = FIRST_SEARCH_POSITIONS): void {
    const { store, notices, screen } = this.#core;
    const { position } = store.game;
    this.#peek(
      "Looking for a short solution…",
      async (ask, onProgress) => {
        const solution = await ask("solve", position, { maxPositions }, onProgress);
        if (solution.verdict !== "winnable") return solution.verdict;
        return ask("shorten", position, solution.moves, { maxPositions: SHORTENING_POSITIONS });
      },
      (answer) => {
        if (answer === "unwinnable") return this.canIWin(maxPositions);
        if (answer === "undecided") return notices.tell(undecided(() => this.watchSolution(10 * maxPositions)));
        store.noteSolution();
        const replay = new Replay(position, answer, store.state.peek().dealtAt);
        screen.watch({ replay });
        replay.play();
      },
    );
  }

  review(then?: (review: GameReview) => void): void {
    const { store, screen } = this.#core;
    const { moves, dealtAt, scoring, cardsHome } = store.state.peek();
    const [start, save] = [store.game.start, store.game.save()];
    this.#peek(
      "Going over your moves…",
      async (ask) => {
        const review = await ask("reviewGame", save);
        if (scoring !== "vegas") return { review };
        return { review, takings: { yours: cardsHome, expert: (await ask("playOut", start, "expert")).cardsHome } };
      },
      (findings) => {
        const replay = new Replay(start, moves, dealtAt);
        replay.seek(moves.length);
        screen.watch({ replay, ...findings });
        then?.(findings.review);
      },
    );
  }

  #peek<T>(title: string, question: Question<T>, then: (answer: T) => void): void {
    const { store, notices, screen, analyst } = this.#core;
    screen.clear();
    void notices.whileWaiting(
      title,
      (signal, report) =>
        analyst.work(signal, (ask) => question(ask, (positions) => report(`${counted(positions, "position")} tried`))),
      (answer) => {
        store.noteHelp();
        then(answer);
      },
    );
  }

  /** There is none if the search could not tell. */
  #noticeOf(answer: Review): Notice | undefined {
    const detail = answer.text;
    const review = { label: "Review", run: () => this.review() };
    const goBack = (moves: number): Choice => ({ label: "Go back there", run: () => this.#goBackTo(moves) });
    const lost = (choices: Choice[]): Notice => ({ title: "No, it cannot be won now.", detail, tone: "bad", choices });
    switch (answer.verdict) {
      case "still-winnable":
        return {
          title: "Yes, it can still be won.",
          detail: "That is with every hidden card known.",
          tone: "good",
          choices: [this.#watchIt],
        };
      case "never-winnable":
        return { title: "No, and it never could.", detail, tone: "bad", choices: [this.#newGame] };
      case "lost":
        return lost([goBack(answer.index), review]);
      case "undecided":
        if (!isLost(answer)) return undefined;
        return lost(answer.winnableAfter === null ? [review, this.#newGame] : [goBack(answer.winnableAfter), review]);
    }
  }

  #goBackTo(moves: number): void {
    this.#play.act({ goTo: moves });
    this.#core.notices.tell({ title: "From here it can still be won.", tone: "good", choices: [this.#watchIt] });
  }

  #explain(explanation: Explanation): void {
    const { store, screen } = this.#core;
    screen.watch({ replay: new Replay(store.game.position, [], store.state.peek().dealtAt), explanation });
  }
}
