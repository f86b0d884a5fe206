// A reload comes back to the review, lesson or puzzle that was open.

import { effect } from "@preact/signals";
import * as v from "valibot";
import type { App } from "../app/app";
import { type Disk, Slot } from "../storage/slot";
import { HABITS } from "./lessons";
import { mistakesOf, openLearning, wanted } from "./wanted";

const PLACE_KEY = { name: "place", version: 1 };

const Place = v.object({
  /** Tells whether the game under review is still the one on the table. */
  reviewed: v.optional(v.string()),
  /** The list of lessons, one of them, or the indices of the moves to try again. */
  learning: v.optional(v.union([v.picklist(["lessons", ...HABITS]), v.array(v.number())])),
});
type Place = v.InferOutput<typeof Place>;

function gameKey({ store }: App): string {
  const { dealtAt, moves } = store.state.peek();
  return String([dealtAt, moves]);
}

function placeOf(app: App): Place {
  const subject = wanted.value ?? "lessons";
  const learning = typeof subject === "string" ? subject : subject.map(({ earlier }) => earlier.length);
  return {
    ...(app.screen.watching.value?.review && { reviewed: gameKey(app) }),
    ...(app.screen.panel.value === "learn" && { learning }),
  };
}

function goTo(app: App, { reviewed, learning }: Place): void {
  const { store, screen, hindsight } = app;
  if (reviewed === gameKey(app)) {
    hindsight.review((review) => {
      if (!Array.isArray(learning) || screen.panel.peek()) return;
      const mistakes = mistakesOf(review, store.game.start, (index) => learning.includes(index));
      if (mistakes.length > 0) openLearning(screen, mistakes);
    });
  }
  if (typeof learning === "string") openLearning(screen, learning === "lessons" ? undefined : learning);
}

/** `disk` is the tab's own. Returns a function that stops keeping the place. */
export function keepPlace(app: App, disk: Disk, mayGoBack: boolean): () => void {
  const slot = new Slot(disk, PLACE_KEY);
  const last = slot.readNew((data) => v.parse(Place, data));
  if (last && mayGoBack) goTo(app, last);
  return effect(() => void slot.write(JSON.stringify(placeOf(app))));
}
