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
import { type Notice, Notices } from "./notices";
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
    this.screen = new Screen(this.store.state, prefersStillness);
    this.analyst = analyst;
    this.sound = (make) => this.store.settings.peek().sound && make(sounds);
    this.play = new Play(this);
    this.dealer = new Dealer(this);
    this.hints = new Hints(this, this.play, (state) => this.#outcome(state));
    this.hindsight = new Hindsight(this, this.play);
    this.chance = chanceMeter(this);

    this.screen.playback.shown.subscribe((shown) => this.#soundOut(shown));
    this.store.state.subscribe((state) => this.#dropOldNews(state));
    this.#announceOutcomes(() => (prefersStillness() ? 0 : LANDING_MS));
  }

  #soundOut({ events, table }: Shown): void {
    const moved = events.find((event) => event.type === "moved");
    if (moved) this.sound((sounds) => sounds.move(moved, table.piles[moved.to].length));
  }

  #dropOldNews(state: GameState): void {
    batch(() => {
      this.screen.watch(undefined);
      if (this.screen.panel.peek() === "win") this.screen.open(undefined);
      if (!this.hints.follow(state)) this.notices.dismiss();
    });
  }

  /** Waits for the cards to land. A win is celebrated once, and not when it is only opened again. */
  #announceOutcomes(landingMs: () => number): void {
    let celebrated: GameState | undefined;
    this.screen.playback.shown.subscribe(({ isLast, table }) => {
      const state = this.store.state.peek();
      const outcome = isLast && table === state.table && this.#outcome(state);
      if (!outcome) return;
      const isFreshWin = state.status === "won" && state.events.length > 0 && state !== celebrated;
      if (!isFreshWin) return this.notices.tell(outcome);
      celebrated = state;
      setTimeout(() => this.#celebrate(state, outcome), landingMs());
    });
  }

  #celebrate(win: GameState, quietly: Notice): void {
    if (this.store.state.peek() !== win || this.screen.watching.peek()) return;
    if (this.screen.panel.peek()) return this.notices.tell(quietly);
    this.sound((sounds) => setTimeout(() => sounds.win()));
    this.screen.open("win");
  }

  /** What the table says unasked: that the game is over, or as good as won. */
  #outcome({ status, canFinish, canUndo }: GameState): Notice | undefined {
    const review = canUndo ? [{ label: "Review", run: () => this.hindsight.review() }] : [];
    const afterwards = [...review, { label: "New game", run: () => this.dealer.newGame() }];
    const finish = { label: "Finish", run: () => this.play.finish() };
    if (status === "won") return { title: "You won this game.", tone: "good", choices: afterwards };
    if (canFinish) return { title: "The rest is certain.", tone: "good", choices: [finish] };
    if (status === "playing") return undefined;
    return {
      title: status === "no-legal-move" ? "No move is left." : "No move can make progress.",
      tone: "bad",
      choices: [{ label: "Could I have won?", run: () => this.hindsight.canIWin() }, ...afterwards],
    };
  }
}
