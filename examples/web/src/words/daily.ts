// The deal of the day in words.

import type { GameRecord } from "klondike-engine";
import { clockText, counted, rulesTitle } from "./format";

/** A year, a month from 1, and a day. */
export type Day = [number, number, number];

/** What a day's deal allows, to measure a result against. */
export interface Par {
  /** The expert sees only what a player does. */
  expert: { won: boolean; moves: number; cardsHome: number };
  shortest: { moves: number; isProved: boolean } | undefined;
}

export const dayOf = (date: Date): Day => [date.getFullYear(), date.getMonth() + 1, date.getDate()];
export const dateOf = ([year, month, day]: Day): Date => new Date(year, month - 1, day, 12);
export const isSameDay = (one: Day | null, other: Day): boolean => String(one) === String(other);
export const dayText = (day: Day): string => dateOf(day).toLocaleDateString("en-GB", { dateStyle: "long" });

export function resultText({ won, moves, seconds, hadHelp, isPractice }: GameRecord): string {
  if (!won) return `not won yet, after ${counted(moves, "move")}`;
  const help = isPractice ? "as practice" : hadHelp ? "with help" : "with no help";
  return `won in ${counted(moves, "move")} and ${clockText(seconds)}, ${help}`;
}

export const expertText = ({ expert }: Par): string =>
  expert.won ? `won in ${expert.moves} moves` : `lost, with ${counted(expert.cardsHome, "card")} home`;

export const shortestText = ({ shortest }: Par): string =>
  shortest ? `${shortest.moves} moves${shortest.isProved ? "" : " or fewer"}` : "not found";

/** One line, to send to a friend. */
export function sharedText(day: Day, game: GameRecord, streak: number, par: Par | undefined, link: string): string {
  const parts = [
    `Klondike, ${dayText(day)} (${rulesTitle(game.rules).toLowerCase()}): ${resultText(game)}.`,
    par?.shortest && `Shortest win: ${shortestText(par)}.`,
    streak > 1 && `${streak} days in a row.`,
    link,
  ];
  return parts.filter(Boolean).join(" ");
}
