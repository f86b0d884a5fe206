import { signal } from "@preact/signals";
import type { Rules } from "klondike-engine";
import type { Rung, StudyReport } from "klondike-engine/analysis";
import { causeOf, sentence } from "../words/format";
import type { Core } from "./core";

export interface Plan {
  rules: Rules;
  deals: number;
}

interface Progress {
  isRunning: boolean;
  report?: StudyReport;
  fault?: string;
}

/** One run of the study. It goes on, and keeps its result, while its panel is closed. */
export class StudyRun {
  readonly plan: Plan;
  readonly progress = signal<Progress>({ isRunning: true });
  readonly #life = new AbortController();

  constructor({ analyst, screen, notices }: Core, plan: Plan) {
    this.plan = plan;
    const finish = (report: StudyReport): void => {
      this.#update({ report, isRunning: false });
      if (screen.panel.peek() === "study") return;
      const choices = [{ label: "See it", run: () => screen.open("study") }];
      notices.tell({ title: "The study has finished.", seconds: 8, choices });
    };
    analyst
      .work(this.#life.signal, (ask) => ask("study", plan, (report) => this.#update({ report })))
      .then(finish, (error) => this.#update({ fault: sentence(causeOf(error)), isRunning: false }));
  }

  stop(): void {
    this.#update({ isRunning: false });
    this.#life.abort();
  }

  /** Progress comes by a channel of its own, so the last of it may arrive after the end. */
  #update(news: Partial<Progress>): void {
    const soFar = this.progress.peek();
    if (soFar.isRunning) this.progress.value = { ...soFar, ...news };
  }
}

/** Both rates are out of all ended games. People ask for help in the hard ones, so leaving those out would flatter. */
export async function yourRungs({ store, analyst }: Core, rules: Rules): Promise<Rung[]> {
  const { gamesEnded: games, wins, winsWithHelp } = store.summary({ rules });
  const rung = async (label: string, won: number): Promise<Rung> => ({
    label: `${label} (${won} of ${games})`,
    observed: [won / games, won / games],
    interval: await analyst.askQuickly("winRateInterval", won, games),
    published: null,
  });
  if (games === 0) return [];
  if (winsWithHelp === 0) return [await rung("you", wins)];
  return [await rung("all your wins", wins), await rung("your wins without help", wins - winsWithHelp)];
}
