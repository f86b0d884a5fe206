// What the table says unasked: that the game is over, or as good as won.

import { computed, effect, signal } from "@preact/signals";
import type { GameState } from "../game/state";
import type { Core } from "./core";
import type { Notice } from "./notices";

/** What the outcome's buttons do. */
export type Afterwards = Record<"review" | "newGame" | "finish" | "canIWin", () => void>;

export function outcomeOf({ status, canFinish, canUndo }: GameState, next: Afterwards): Notice | undefined {
  const review = canUndo ? [{ label: "Review", run: next.review }] : [];
  const choices = [...review, { label: "New game", run: next.newGame }];
  if (status === "won") return { title: "You won this game.", tone: "good", choices };
  if (canFinish)
    return { title: "The rest is certain.", tone: "good", choices: [{ label: "Finish", run: next.finish }] };
  if (status === "playing") return undefined;
  return {
    title: status === "no-legal-move" ? "No move is left." : "No move can make progress.",
    tone: "bad",
    choices: [{ label: "Could I have won?", run: next.canIWin }, ...choices],
  };
}

/** Waits for the cards to land. A win is celebrated once, as soon as the player is back at the table. */
export function announceOutcomes(core: Core, next: Afterwards, landingMs: () => number): void {
  const { store, screen, notices } = core;
  const celebrated = signal<GameState | undefined>(undefined);
  const landed = computed(() => {
    const { isLast, table } = screen.playback.shown.value;
    return isLast && table === store.state.value.table ? store.state.value : undefined;
  });
  const freshWin = computed(() => {
    const state = landed.value;
    return state?.status === "won" && state.events.length > 0 && state !== celebrated.value ? state : undefined;
  });
  const isCelebrating = computed(() => freshWin.value !== undefined || screen.panel.value === "win");

  effect(() => {
    notices.outcome.value = landed.value && !isCelebrating.value ? outcomeOf(landed.value, next) : undefined;
  });
  effect(() => {
    const win = freshWin.value;
    if (!win || screen.panel.value || notices.current.value?.tone === "busy") return;
    const timer = setTimeout(() => {
      notices.cardsHaveMoved(); // Whatever was asked while they were in the air is out of date too.
      screen.open("win");
      celebrated.value = win;
      core.sound((sounds) => setTimeout(() => sounds.win()));
    }, landingMs());
    return () => clearTimeout(timer);
  });
}
