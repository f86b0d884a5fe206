import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import {
  type Action,
  Game,
  type GameEvent,
  type GameFilter,
  type GameRecord,
  type GivenAway,
  type Profile,
  randomDeal,
  type SavedGame,
  type Statistics,
  type Summary,
} from "klondike-engine";
import { type Backup, writeBackup } from "../storage/backup";
import { importWork, storedWork } from "../storage/elsewhere";
import { StoredProfile } from "../storage/profile";
import { DEFAULT_SETTINGS, readSettings, type Settings, SETTINGS_KEY, zoomedBy } from "../storage/settings";
import { damagedData, type Disk, Slot } from "../storage/slot";
import { type GameState, isSameCopy, isSameMoment, stateOf } from "./state";

/** A tab that keeps the time stores it every second. */
const SILENT_TAB_SECONDS = 2;

/** The game to ask questions of. Only the store changes it. */
export type ReadonlyGame = Readonly<
  Pick<Game, "position" | "start" | "hadHelp" | "destinations" | "bestMove" | "stockMove" | "undoneMove" | "save">
>;

/**
 * The player's profile and settings. Every change is stored at once, and all tabs show the same game.
 *
 * The calls that change games give the one that they put on the shelf, if any, for `resume`.
 */
export class Store {
  readonly #disk: Disk;
  readonly #settingsSlot: Slot;
  readonly #stored: StoredProfile;
  readonly #settings: Signal<Settings>;
  readonly #state: Signal<GameState>;
  /** These change with time alone, so they are kept apart from the cards. */
  readonly #tally = signal({ seconds: 0, score: 0 });
  readonly #revision = signal(0);
  /** Counts the changes that reach beyond the game in play. */
  #recordRevision = 0;
  /** Changes only when the wins or the bankroll may have, since adding up a long record would slow every move. */
  readonly #totalsKey = signal("");
  readonly totals: ReadonlySignal<Pick<Summary, "wins" | "bankroll">> = computed(() => {
    void this.#totalsKey.value;
    return this.#stored.current.summary();
  });
  #game: Game;
  /** How much longer to leave the clock to another tab. */
  #secondsToYield = 0;

  constructor(disk: Disk) {
    this.#disk = disk;
    this.#settingsSlot = new Slot(disk, SETTINGS_KEY);
    this.#settings = signal(this.#settingsSlot.readNew(readSettings) ?? DEFAULT_SETTINGS);
    const { rules, scoring, bankrollSince = 0 } = this.#settings.value;
    this.#game = Game.fromDeal(randomDeal(), rules, { scoring });
    this.#stored = new StoredProfile(disk, this.#game, bankrollSince);
    this.#state = signal(this.#look());
    this.#publish();
  }

  get isFirstVisit(): boolean {
    return this.#stored.isNew;
  }

  get settings(): ReadonlySignal<Settings> {
    return this.#settings;
  }

  get state(): ReadonlySignal<GameState> {
    return this.#state;
  }

  get tally(): ReadonlySignal<{ seconds: number; score: number }> {
    return this.#tally;
  }

  get game(): ReadonlyGame {
    return this.#game;
  }

  /** The games that can be resumed. Reading this, or the record below, subscribes to it as reading a signal does. */
  get shelf(): GameRecord[] {
    return this.#watched.shelf;
  }

  get inPlay(): GameRecord {
    return this.#watched.inPlay;
  }

  summary(filter?: GameFilter): Summary {
    return this.#watched.summary(filter);
  }

  consult<T>(question: (statistics: Statistics) => T): T {
    const { statistics } = this.#watched;
    try {
      return question(statistics);
    } finally {
      statistics.free();
    }
  }

  /** Says what happened. An illegal move throws its cause, and changes nothing. */
  dispatch(action: Action): GameEvent[] {
    this.sync();
    const { autoPlay, autoFinish } = this.#settings.peek();
    const profile = this.#stored.current;
    const isPlay = typeof action === "object" && "play" in action;
    const wasWon = profile.inPlay.won;
    const events = profile.act(isPlay && autoPlay ? { playThenAutoPlay: action.play } : action);
    if (isPlay && autoFinish) events.push(...profile.act("finish"));
    // The game in play is the record of its own win until that is undone. A redo with no events has brought a
    // restarted game back from the shelf.
    this.#save(wasWon || events.length === 0);
    const isJump = action === "undo" || (typeof action === "object" && "goTo" in action);
    this.#publish(isJump ? [] : events);
    return events;
  }

  noteHelp(): void {
    if (!this.#game.hadHelp) this.#note((profile) => profile.noteHelp());
  }

  noteSolution(): void {
    this.#note((profile) => profile.noteSolution());
  }

  /** Of two tabs, only the one that was played in last keeps the time. If that one falls silent, this takes over. */
  passTime(seconds: number): void {
    this.sync();
    if (this.#secondsToYield > 0) this.#secondsToYield -= seconds;
    else this.#note((profile) => profile.passTime(seconds));
  }

  deal(game: Game): GameRecord | undefined {
    return this.#switch((profile) => profile.deal(game));
  }

  /** Carries on with this deal if it is unfinished, and otherwise deals it. */
  open(game: Game): GameRecord | undefined {
    return this.#switch((profile) => profile.open(game));
  }

  resume(record: GameRecord): GameRecord | undefined {
    return this.#switch((profile) => {
      // Another tab may have changed the shelf since it was shown.
      const index = profile.shelf.findIndex((kept) => isSameCopy(kept, record));
      return index >= 0 && profile.resume(index);
    });
  }

  restart(): GameRecord | undefined {
    return this.#switch((profile) => profile.restart());
  }

  /** Adds a backup's games to those that are here, and takes its settings. */
  import(backup: Backup): GameRecord | undefined {
    const left = this.#switch((profile) => profile.import(backup.profile));
    const lessonsDone = [...new Set([...this.#settings.peek().lessonsDone, ...backup.settings.lessonsDone])];
    this.change({ ...backup.settings, lessonsDone });
    if (backup.elsewhere) importWork(this.#disk, backup.elsewhere);
    return left;
  }

  export(): string {
    this.sync();
    const backup = {
      settings: this.#settings.peek(),
      profile: this.#stored.current,
      elsewhere: storedWork(this.#disk),
    };
    return writeBackup(backup, damagedData(this.#disk));
  }

  unreviewed(): SavedGame[] {
    this.sync();
    return this.#stored.current.unreviewed;
  }

  noteReview(game: SavedGame, givenAway: GivenAway): void {
    this.#changeRecord((profile) => profile.noteReview(game, givenAway));
  }

  resetStatistics(): void {
    this.#changeRecord((profile) => profile.resetStatistics());
  }

  resetBankroll(): void {
    this.#changeRecord((profile) => profile.resetBankroll());
  }

  change(settings: Partial<Settings>): void {
    this.sync();
    const changed = { ...this.#settings.peek(), ...settings };
    this.#settingsSlot.write(JSON.stringify(changed));
    this.#settings.value = changed;
  }

  zoomBy(steps: number): void {
    this.change({ zoom: zoomedBy(this.#settings.peek().zoom, steps) });
  }

  /** Takes in what another tab has stored. */
  sync(): void {
    const settings = this.#settingsSlot.readNew(readSettings);
    if (settings) this.#settings.value = settings;
    if (!this.#stored.sync()) return;
    this.#secondsToYield = SILENT_TAB_SECONDS;
    this.#recordRevision++;
    this.#publish();
  }

  get #watched(): Profile {
    void this.#revision.value;
    return this.#stored.current;
  }

  #switch(change: (profile: Profile) => boolean): GameRecord | undefined {
    const wasShelved = this.#changeRecord(change);
    return wasShelved ? this.#stored.current.shelf[0] : undefined;
  }

  #changeRecord<T>(change: (profile: Profile) => T): T {
    this.sync();
    const result = change(this.#stored.current);
    this.#save(true);
    this.#publish();
    return result;
  }

  #note(change: (profile: Profile) => void): void {
    this.sync();
    change(this.#stored.current);
    this.#save(false);
    this.#publish();
  }

  #save(isWhole: boolean): void {
    this.#secondsToYield = 0;
    this.#recordRevision += Number(isWhole);
    if (isWhole) this.#stored.saveWhole();
    else this.#stored.saveInPlay();
  }

  #look(events: readonly GameEvent[] = []): GameState {
    const profile = this.#stored.current;
    this.#game.free();
    this.#game = profile.game;
    return stateOf(this.#game, profile.inPlay, profile.canRedo, events);
  }

  /** The state is replaced only if the cards have moved, since a hint or a review lasts until it is. */
  #publish(events: readonly GameEvent[] = []): void {
    const state = this.#look(events);
    batch(() => {
      this.#revision.value = this.#revision.peek() + 1;
      const money = state.scoring === "vegas" && this.#game.score;
      this.#totalsKey.value = String([this.#recordRevision, state.status === "won", money]);
      this.#tally.value = { seconds: this.#game.seconds, score: this.#game.score };
      if (!isSameMoment(state, this.#state.peek())) this.#state.value = state;
    });
  }
}
