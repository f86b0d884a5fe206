// What a player's reviews add up to. Costs are in points of the chance of a win.

import type { GameRecord, GivenAway } from "klondike-engine";
import type { GameReview, Habit } from "klondike-engine/analysis";
import { HABITS } from "./lessons";

/** How many of the latest games are looked at. */
const GAMES = 20;
/** A game that was left sooner says nothing of how well it was played. */
const LEAST_MOVES = 20;
/** A trend is told only once each half has this many games. */
export const LEAST_FOR_TREND = 3;

export interface Progress {
  /** What each game gave away, the earliest first. */
  games: number[];
  /** The habits that were broken, the costliest first, with what each cost in an average game. */
  habits: { habit: Habit; cost: number }[];
  /** The average of the earlier half of the games, and of the later. */
  trend?: { earlier: number; later: number; verdict: "better" | "worse" | "unclear" };
}

export function givenAway({ skill, habits }: GameReview): GivenAway {
  const points = (share: number): number => Math.round(100 * Math.abs(share));
  return [points(skill), ...HABITS.map((each) => points(habits.find(({ habit }) => habit === each)?.cost ?? 0))];
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function varianceOfMean(values: number[]): number {
  const middle = mean(values);
  return mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1);
}

/** A change counts only if it is over twice its standard error, as games differ a lot by chance. */
function trendOf(games: number[]): Progress["trend"] {
  const half = Math.floor(games.length / 2);
  if (half < LEAST_FOR_TREND) return undefined;
  const [first, second] = [games.slice(0, -half), games.slice(-half)];
  const [earlier, later] = [mean(first), mean(second)];
  const isClear = Math.abs(later - earlier) > 2 * Math.sqrt(varianceOfMean(first) + varianceOfMean(second));
  return { earlier, later, verdict: !isClear ? "unclear" : later < earlier ? "better" : "worse" };
}

/** `records` has the latest game first. */
export function progressOf(records: GameRecord[]): Progress {
  const reviews = records
    .flatMap(({ givenAway, moves }) => (givenAway && moves >= LEAST_MOVES ? [givenAway] : []))
    .slice(0, GAMES)
    .reverse();
  const costOf = (habit: Habit): number => mean(reviews.map(([, ...byHabit]) => byHabit[HABITS.indexOf(habit)] ?? 0));
  const habits = HABITS.map((habit) => ({ habit, cost: costOf(habit) })).filter(({ cost }) => cost > 0);
  const games = reviews.map(([inAll]) => inAll);
  const trend = trendOf(games);
  return { games, habits: habits.sort((one, other) => other.cost - one.cost), ...(trend && { trend }) };
}
