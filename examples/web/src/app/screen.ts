import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { Playback } from "../game/playback";
import type { Showing } from "../game/state";
import type { Watching } from "./watching";

export type PanelName =
  "menu" | "new-game" | "paste" | "rules" | "settings" | "statistics" | "study" | "win" | "install" | "elsewhere";

/** What is on the screen besides the game itself. */
export class Screen {
  readonly panel = signal<PanelName | undefined>(undefined);
  readonly watching = signal<Watching | undefined>(undefined);
  /** How much of the table's foot a notice covers, in pixels. */
  readonly covered = signal(0);
  readonly playback: Playback;

  constructor(game: ReadonlySignal<Showing>, prefersStillness: () => boolean) {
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
  }

  /** Goes back to the game in play. */
  clear(): void {
    this.open(undefined);
    this.watch(undefined);
  }
}
