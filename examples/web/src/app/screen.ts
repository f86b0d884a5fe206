import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { Playback } from "../game/playback";
import type { Showing } from "../game/state";
import type { Notices } from "./notices";
import type { Watching } from "./watching";

export type PanelName =
  | "menu"
  | "daily"
  | "new-game"
  | "paste"
  | "rules"
  | "settings"
  | "statistics"
  | "study"
  | "win"
  | "install"
  | "elsewhere"
  | "learn";

/**
 * What is on the screen besides the game itself.
 *
 * Only the player closes a panel: by its cross, Escape, Back, a tap outside it, or a choice in it. An answer that
 * arrives later never does. The panel for a win also goes when the cards move.
 */
export class Screen {
  readonly panel = signal<PanelName | undefined>(undefined);
  readonly watching = signal<Watching | undefined>(undefined);
  /** How much of the table's foot a notice covers, in pixels. */
  readonly covered = signal(0);
  readonly playback: Playback;
  readonly #notices: Notices;

  constructor(game: ReadonlySignal<Showing>, notices: Notices, prefersStillness: () => boolean) {
    this.#notices = notices;
    this.playback = new Playback(game.peek(), prefersStillness);
    computed(() => this.watching.value?.replay.moment.value ?? game.value).subscribe((next) =>
      this.playback.show(next),
    );
  }

  open(name: PanelName | undefined): void {
    this.panel.value = name;
  }

  watch(next: Watching | undefined): void {
    const old = this.watching.peek();
    this.watching.value = next;
    old?.replay.close();
    if (old) this.#notices.paneHasClosed();
    if (next) this.#notices.paneHasOpened();
  }

  /** Goes back to the game in play. */
  clear(): void {
    this.open(undefined);
    this.watch(undefined);
  }
}
