import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Core } from "./core";

/** The chance of a win, while the meter is on. It is given the player's view, and so cannot peek. */
export function chanceMeter({ store, analyst }: Core): ReadonlySignal<number | undefined> {
  const chance = signal<number | undefined>(undefined);
  const isOn = computed(() => store.settings.value.chanceMeter);
  let isAsking = false;

  // One question at a time, so that quick play leaves no queue in front of a hint.
  const update = async (): Promise<void> => {
    if (isAsking) return;
    isAsking = true;
    await new Promise((resolve) => setTimeout(resolve)); // The cards are drawn first.
    const state = store.state.peek();
    chance.value = await analyst.askQuickly("winChance", state.view).catch(() => undefined);
    isAsking = false;
    if (isOn.peek() && state !== store.state.peek()) await update();
  };

  effect(() => {
    if (!isOn.value) return;
    const { canUndo } = store.state.value;
    untracked(() => {
      if (canUndo) store.noteHelp();
      void update();
    });
  });
  return chance;
}
