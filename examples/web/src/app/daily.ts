// The deal of the day: the player's record of it, and how others did.

import { type DailyRecord, type Deal, dealPosition, type Rules } from "klondike-engine";
import { type Day, dayOf, type Par } from "../words/daily";
import type { Core } from "./core";

/** About a second's work on a computer. More seldom finds a shorter win, though it may prove one. */
const SHORTEST_WIN_POSITIONS = 1_000_000;

export const today = (): Day => dayOf(new Date());

export const dailyRecord = ({ store }: Core): DailyRecord => store.consult((all) => all.daily(...today()));

/** It tells the length of a win and none of its moves, so it does not count as help. */
export function parOf({ analyst }: Core, which: Day | Deal, rules: Rules, signal: AbortSignal): Promise<Par> {
  return analyst.work(signal, async (ask) => {
    const deal = Array.isArray(which) ? (await ask("winnableDealOfTheDay", ...which, rules)).deal : which;
    const position = dealPosition(deal, rules);
    const { won, moves, cardsHome } = await ask("playOut", position, "expert");
    const shortest = await ask("shortestWin", position, { maxPositions: SHORTEST_WIN_POSITIONS });
    return {
      expert: { won, moves: moves.length, cardsHome },
      shortest: shortest && { moves: shortest.moves.length, isProved: shortest.isProved },
    };
  });
}
