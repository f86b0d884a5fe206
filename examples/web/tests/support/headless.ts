import { type Moves, Game } from "klondike-engine";
import * as analysis from "klondike-engine/analysis";
import type { Ask } from "../../src/analysis/analyst";
import { App } from "../../src/app/app";
import { readBackup } from "../../src/storage/backup";
import { FakeDisk } from "./disk";
import { winningLine } from "./hands";

const ask: Ask = (name, ...args) => Promise.resolve((analysis[name] as (...args: unknown[]) => never)(...args));
const silence = () => {};

/** The app with no browser: its storage is in memory, and its questions are answered on the spot. */
export class Headless extends App {
  constructor(disk = new FakeDisk()) {
    super({
      disk,
      analyst: { askQuickly: ask, work: (_, job) => job(ask) },
      sounds: { move: silence, refusal: silence, win: silence },
      prefersStillness: () => true,
    });
  }

  get state() {
    return this.store.state.value;
  }

  get notice() {
    return this.notices.current.value;
  }

  /** Opens a link, and draws some cards. */
  begin(query: string, draws = 1): this {
    this.dealer.followLink(query);
    return this.draw(draws);
  }

  draw(times = 1): this {
    for (let draws = 0; draws < times; draws++) this.play.draw();
    return this;
  }

  winningLine(): Moves {
    return winningLine(Game.fromPosition(this.store.game.position));
  }

  win(): this {
    this.play.act({ play: this.winningLine() });
    return this;
  }

  choose(label: string): void {
    const choice = this.notice?.choices?.find((each) => each.label === label);
    if (!choice) throw new Error(`“${this.notice?.title}” does not offer “${label}”`);
    choice.run();
  }

  resume(deal: string): this {
    const kept = this.store.shelf.find((each) => each.deal === deal);
    if (!kept) throw new Error(`deal ${deal} is not on the shelf`);
    this.dealer.resume(kept);
    return this;
  }

  async import(file: string): Promise<this> {
    this.dealer.import(await readBackup(new Blob([file])));
    return this;
  }

  /** Waits for the answer to a question. */
  async settled(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
  }
}
