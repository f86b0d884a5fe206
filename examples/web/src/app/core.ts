import type { GameEvent } from "klondike-engine";
import type { Analyst } from "../analysis/analyst";
import type { Store } from "../game/store";
import type { Notices } from "./notices";
import type { Screen } from "./screen";

export interface Sounds {
  move(event: GameEvent & { type: "moved" }, pileSize: number): void;
  refusal(): void;
  win(): void;
}

/** What every part of the app works with. */
export interface Core {
  store: Store;
  notices: Notices;
  screen: Screen;
  analyst: Analyst;
  /** Makes a sound, unless the player has turned them off. */
  sound: (make: (sounds: Sounds) => void) => void;
}
