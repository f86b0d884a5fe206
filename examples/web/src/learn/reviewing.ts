import type { Core } from "../app/core";
import { givenAway } from "./progress";

/** Reviews the latest games that have ended, one by one, and adds what each gave away to its record. */
export async function reviewEndedGames({ store, analyst }: Core, signal: AbortSignal): Promise<void> {
  const games = store.unreviewed();
  if (games.length === 0) return;
  await analyst.work(signal, async (ask) => {
    for (const game of games) store.noteReview(game, givenAway(await ask("reviewGame", game.save)));
  });
}
