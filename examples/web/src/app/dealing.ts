import { type Deal, Game, type GameRecord, randomDeal, readPosition, type Scoring, vegasRules } from "klondike-engine";
import { type Link, pastedLink, readLink } from "../game/link";
import type { GameState } from "../game/state";
import type { Backup } from "../storage/backup";
import { withFoundDeal } from "../storage/settings";
import type { Day } from "../words/daily";
import { counted, dealKindText } from "../words/format";
import type { Core } from "./core";
import type { Job } from "./notices";
import { gameTitle } from "./title";

const PUT_ASIDE = "Your last game is put aside.";
/** No position is as short as this, so a shorter line is taken for a deal's number. */
const SHORTEST_POSITION = 100;
/** A move this soon after asking for a deal is a slip of the hand. A later one is play. */
const SLIP_MS = 2000;

/** Starts games. Nothing asks "are you sure?", since the game that was in play can be had back. */
export class Dealer {
  readonly #core: Core;

  constructor(core: Core) {
    this.#core = core;
  }

  /** Sets the draw and scoring of new games. Vegas brings its limit on passes, and takes it away again. */
  choose(draw: number, scoring: Scoring): void {
    const before = this.#core.store.settings.peek();
    const ownLimit = before.scoring === "vegas" ? null : before.rules.passes;
    const passes = scoring === "vegas" ? vegasRules(draw).passes : ownLimit;
    this.#core.store.change({ scoring, rules: { ...before.rules, draw, passes } });
  }

  /** Deals a game as the settings describe it. */
  newGame(dealKind = this.#core.store.settings.peek().dealKind): void {
    const { store, screen, analyst } = this.#core;
    const { rules, scoring } = store.settings.peek();
    const deal = (number: Deal): void => this.#start(Game.fromDeal(number, rules, { scoring }), "deal");
    screen.clear();
    if (dealKind === "random") return deal(randomDeal());
    const options = dealKind === "winnable" ? {} : { grade: dealKind };
    this.#find(
      `Finding ${dealKind === "easy" ? "an" : "a"} ${dealKindText(dealKind).toLowerCase()} deal…`,
      (signal, report) => {
        const onProgress = (deals: number): void => report(`${counted(deals, "deal")} tried. You can play on.`);
        return analyst.work(signal, (ask) => ask("findWinnableDeal", rules, options, onProgress));
      },
      (found) => {
        store.change({ foundDeals: withFoundDeal(store.settings.peek(), found.deal, rules, dealKind) });
        deal(found.deal);
      },
    );
  }

  playDaily(day: Day): void {
    const { store, screen, analyst } = this.#core;
    const { rules, scoring } = store.settings.peek();
    screen.clear();
    this.#find(
      "Finding the day’s deal…",
      (signal) => analyst.work(signal, (ask) => ask("winnableDealOfTheDay", ...day, rules)),
      ({ deal }) => this.#openLink({ deal, rules, scoring }),
    );
  }

  followLink(query: string): void {
    try {
      const link = readLink(query);
      if (link) this.#openLink(link);
    } catch (error) {
      this.#core.notices.tellError("This link cannot be opened.", error);
    }
  }

  /** Starts a link, a deal's number or a position, and throws the cause if the text is none of them. */
  paste(text: string): void {
    const { rules, scoring } = this.#core.store.settings.peek();
    const link = pastedLink(text);
    const line = text.trim();
    const isDeal = line.length < SHORTEST_POSITION && !line.includes("\n");
    if (link) this.#openLink(link);
    else if (isDeal) this.#start(Game.fromDeal(line, rules, { scoring }), "deal");
    else this.#start(Game.fromPosition(readPosition(text, rules).position, { scoring }), "deal");
    this.#core.screen.clear();
  }

  resume(record: GameRecord): void {
    this.#core.screen.clear();
    this.#arrive(PUT_ASIDE, this.#core.store.resume(record));
  }

  restart(): void {
    this.#core.screen.clear();
    this.#arrive("You have left your game for a fresh start.", this.#core.store.restart());
  }

  import(backup: Backup): void {
    const { store, screen, notices } = this.#core;
    const before = store.state.peek();
    const left = store.import(backup);
    const table = store.state.peek() === before ? "" : " The game on the table is now the backup’s.";
    screen.clear();
    notices.gameHasChanged();
    notices.tell({
      title: "Imported.",
      detail: `Its games are added to those that were here.${table}`,
      tone: "good",
      choices: left ? [{ label: "Go back to mine", run: () => this.#goBackTo(left) }] : [],
    });
  }

  /** The deal comes as soon as it is found, unless that would snatch the cards from a player who has played on. */
  #find<T>(title: string, search: Job<T | undefined>, start: (found: T) => void): void {
    const { store, notices } = this.#core;
    let waitingAt: GameState | undefined;
    setTimeout(() => (waitingAt = store.state.peek()), SLIP_MS);
    void notices.whileDealing(title, search, (found) => {
      if (!found) {
        const choices = [{ label: "Any winnable deal", run: () => this.newGame("winnable") }];
        return notices.offerGame({ title: "No such deal turned up under these rules.", tone: "bad", choices });
      }
      if (!waitingAt || waitingAt === store.state.peek()) return start(found);
      const choices = [{ label: "Deal it", run: () => start(found) }];
      notices.offerGame({ title: "Your new deal is ready.", tone: "good", choices });
    });
  }

  #openLink({ deal = randomDeal(), rules, scoring }: Link): void {
    this.#start(Game.fromDeal(deal, rules, { scoring }), "open");
  }

  #start(game: Game, how: "deal" | "open"): void {
    const left = this.#core.store[how](game);
    game.free();
    this.#arrive(PUT_ASIDE, left);
  }

  #goBackTo(game: GameRecord): void {
    this.#core.store.resume(game);
    this.#introduce();
  }

  #arrive(title: string, left: GameRecord | undefined): void {
    this.#introduce();
    if (!left || left.won || left.moves === 0) return;
    const choices = [{ label: "Go back to it", run: () => this.#goBackTo(left) }];
    this.#core.notices.tell({ title, seconds: 8, choices });
  }

  #introduce(): void {
    const { store, screen, notices } = this.#core;
    const { moves } = store.state.peek();
    screen.watch(undefined);
    notices.gameHasChanged();
    notices.announce(`${gameTitle(store).join(". ")}. ${counted(moves.length, "move")} made.`);
  }
}
