import { batch, type ReadonlySignal } from "@preact/signals";
import type { Analyst } from "../analysis/analyst";
import type { Shown } from "../game/playback";
import type { GameState } from "../game/state";
import { Store } from "../game/store";
import type { Disk } from "../storage/slot";
import { chanceMeter } from "./chance";
import type { Core, Sounds } from "./core";
import { Dealer } from "./dealing";
import { Hindsight } from "./hindsight";
import { Hints } from "./hints";
import { Notices } from "./notices";
import { type Afterwards, announceOutcomes, outcomeOf } from "./outcomes";
import { Play } from "./play";
import { Screen } from "./screen";

/** The last card is still in the air when the game is won. */
const LANDING_MS = 350;

/** All that the app needs of a browser. A test gives it stand-ins. */
export interface Surroundings {
  disk: Disk;
  analyst: Analyst;
  sounds: Sounds;
  prefersStillness: () => boolean;
}

/** Everything that the game does, apart from drawing itself. It touches no DOM. */
export class App implements Core {
  readonly store: Store;
  readonly notices = new Notices();
  readonly screen: Screen;
  readonly analyst: Analyst;
  readonly sound: Core["sound"];
  readonly play: Play;
  readonly dealer: Dealer;
  readonly hints: Hints;
  readonly hindsight: Hindsight;
  readonly chance: ReadonlySignal<number | undefined>;

  constructor({ disk, analyst, sounds, prefersStillness }: Surroundings) {
    this.store = new Store(disk);
    this.screen = new Screen(this.store.state, this.notices, prefersStillness);
    this.analyst = analyst;
    this.sound = (make) => this.store.settings.peek().sound && make(sounds);
    this.play = new Play(this);
    this.dealer = new Dealer(this);
    const afterwards: Afterwards = {
      review: () => this.hindsight.review(),
      newGame: () => this.dealer.newGame(),
      finish: () => this.play.finish(),
      canIWin: () => this.hindsight.canIWin(),
    };
    this.hints = new Hints(this, this.play, (state) => outcomeOf(state, afterwards));
    this.hindsight = new Hindsight(this, this.play);
    this.chance = chanceMeter(this);

    this.screen.playback.shown.subscribe((shown) => this.#soundOut(shown));
    this.store.state.subscribe((state) => this.#dropOldNews(state));
    announceOutcomes(this, afterwards, () => (prefersStillness() ? 0 : LANDING_MS));
  }

  #soundOut({ events, table }: Shown): void {
    const moved = events.find((event) => event.type === "moved");
    if (moved) this.sound((sounds) => sounds.move(moved, table.piles[moved.to].length));
  }

  #dropOldNews(state: GameState): void {
    batch(() => {
      this.screen.watch(undefined);
      if (this.screen.panel.peek() === "win") this.screen.open(undefined);
      const { answer } = this.notices;
      this.notices.cardsHaveMoved();
      this.hints.follow(answer, state);
    });
  }
}
