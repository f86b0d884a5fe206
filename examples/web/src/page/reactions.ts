// What the browser must do when the app changes, and the reverse.

import { computed, effect, signal } from "@preact/signals";
import type { App } from "../app/app";
import { askToKeepStorage } from "../device/keeping";
import { prepareSound } from "../effects/sound";
import { keepTime } from "../game/clock";

function keepClock({ store, screen }: App): void {
  const isInSight = signal(!document.hidden);
  document.addEventListener("visibilitychange", () => {
    store.sync();
    isInSight.value = !document.hidden;
  });
  const isRunning = computed(() => {
    const { canUndo, canRedo, status } = store.state.value;
    const isAtTheTable = isInSight.value && !screen.panel.value && !screen.watching.value;
    return isAtTheTable && (canUndo || canRedo) && status !== "won";
  });
  keepTime(isRunning, (seconds) => store.passTime(seconds));
}

function keepLook({ store }: App): void {
  effect(() => {
    const { cloth, darkCards, fourColours, hand } = store.settings.value;
    const root = document.documentElement;
    Object.assign(root.dataset, { cloth, darkCards, fourColours, hand });
    document
      .querySelector("meta[name=theme-color]")
      ?.setAttribute("content", getComputedStyle(root).getPropertyValue("--bar"));
  });
}

/** Firefox puts the question to the player, so it waits until there is a game to lose. */
function keepStorage({ store }: App): void {
  const hasPlayed = computed(() => store.state.value.canUndo);
  let hasAsked = false;
  hasPlayed.subscribe((isWorthIt) => {
    if (isWorthIt && !hasAsked) void askToKeepStorage();
    hasAsked ||= isWorthIt;
  });
}

export function startReactions(app: App): void {
  effect(() => {
    if (app.store.settings.value.sound) setTimeout(prepareSound, 300);
  });
  keepClock(app);
  keepLook(app);
  keepStorage(app);
  addEventListener("storage", () => app.store.sync());
}
