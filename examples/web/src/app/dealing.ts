import {
  type Deal,
  Game,
  type GameRecord,
  randomDeal,
  readPosition,
  type Rules,
  type Scoring,
  vegasRules,
} from "klondike-engine";
import { type Link, pastedLink, readLink } from "../game/link";
import type { Backup } from "../storage/backup";
import { dealText, rulesTitle } from "../words/format";
import type { Core } from "./core";

const PUT_ASIDE = "Your last game is put aside.";
/** No position is as short as this, so a shorter line is taken for a deal's number. */
const SHORTEST_POSITION = 100;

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
  newGame(): void {
    const { store, screen, notices, analyst } = this.#core;
    const { dealKind, rules, scoring } = store.settings.peek();
    const deal = (number: Deal): void => this.#start(Game.fromDeal(number, rules, { scoring }), "deal");
    if (dealKind === "random") return deal(randomDeal());
    const options = dealKind === "winnable" ? {} : { grade: dealKind };
    screen.open(undefined);
    void notices.whileWaiting(
      "Looking for a deal that can be won…",
      (signal) => analyst.work(signal, (ask) => ask("findWinnableDeal", rules, options)),
      (found) =>
        found ? deal(found.deal) : notices.tell({ title: "No such deal turned up under these rules.", tone: "bad" }),
    );
  }

  playDaily(): void {
    const { store, screen, notices } = this.#core;
    const { rules, scoring } = store.settings.peek();
    screen.open(undefined);
    void notices.whileWaiting(
      "Finding today’s deal…",
      (signal) => this.#daily(rules, signal),
      (deal) => this.#openLink({ deal, rules, scoring }),
    );
  }

  async hasWonDaily(signal: AbortSignal): Promise<boolean> {
    const { store } = this.#core;
    const midnight = new Date().setHours(0, 0, 0, 0);
    const wins = store.consult((all) => all.games(200)).filter(({ won, playedAt }) => won && playedAt >= midnight);
    const daily = wins.length > 0 && (await this.#daily(store.settings.peek().rules, signal));
    return wins.some(({ deal }) => deal === daily);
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
    if (link) return this.#openLink(link);
    const line = text.trim();
    const isDeal = line.length < SHORTEST_POSITION && !line.includes("\n");
    const game = isDeal
      ? Game.fromDeal(line, rules, { scoring })
      : Game.fromPosition(readPosition(text, rules).position, { scoring });
    this.#start(game, "deal");
  }

  resume(record: GameRecord): void {
    this.#arrive(PUT_ASIDE, this.#core.store.resume(record));
  }

  restart(): void {
    this.#arrive("You have left your game for a fresh start.", this.#core.store.restart());
  }

  import(backup: Backup): void {
    const { store, screen, notices } = this.#core;
    const before = store.state.peek();
    const left = store.import(backup);
    const table = store.state.peek() === before ? "" : " The game on the table is now the backup’s.";
    screen.clear();
    notices.tell({
      title: "Imported.",
      detail: `Its games are added to those that were here.${table}`,
      tone: "good",
      choices: left ? [{ label: "Go back to mine", run: () => store.resume(left) }] : [],
    });
  }

  async #daily(rules: Rules, signal: AbortSignal): Promise<Deal> {
    const today = new Date();
    const date = [today.getFullYear(), today.getMonth() + 1, today.getDate()] as const;
    return (await this.#core.analyst.work(signal, (ask) => ask("winnableDealOfTheDay", ...date, rules))).deal;
  }

  #openLink({ deal = randomDeal(), rules, scoring }: Link): void {
    this.#start(Game.fromDeal(deal, rules, { scoring }), "open");
  }

  #start(game: Game, how: "deal" | "open"): void {
    const left = this.#core.store[how](game);
    game.free();
    this.#arrive(PUT_ASIDE, left);
  }

  #arrive(title: string, left: GameRecord | undefined): void {
    const { store, screen, notices } = this.#core;
    const { deal, rules } = store.state.peek();
    screen.clear();
    notices.announce(`${dealText(deal)}. ${rulesTitle(rules)}.`);
    if (!left || left.won || left.moves === 0) return;
    notices.tell({ title, seconds: 8, choices: [{ label: "Go back to it", run: () => store.resume(left) }] });
  }
}
