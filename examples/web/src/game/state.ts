import type { Deal, Game, GameEvent, GameRecord, Moves, Rules, Scoring, Status, Table, View } from "klondike-engine";

/** The cards at one moment, and how they got there from the moment before. */
export interface Showing {
  /** Tells one game from another. */
  dealtAt: number;
  table: Table;
  /** Empty after a jump, such as an undo, which is not played out move by move. */
  events: readonly GameEvent[];
}

/** What the page may know of the game in play. It holds no hidden card. */
export interface GameState extends Showing {
  deal: Deal | undefined;
  /** The date whose daily deal it is. */
  day: GameRecord["day"];
  rules: Rules;
  scoring: Scoring;
  view: View;
  moves: Moves;
  status: Status;
  pass: number;
  cardsHome: number;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
}

export function stateOf(
  game: Game,
  { dealtAt, day }: Pick<GameRecord, "dealtAt" | "day">,
  canRedo: boolean,
  events: readonly GameEvent[],
): GameState {
  const { table, deal, rules, scoring, view, moves, status, pass, cardsHome, canUndo, canFinish } = game;
  const cards = { table, view, moves, status, pass, cardsHome };
  return { ...cards, dealtAt, day, events, deal, rules, scoring, canUndo, canRedo, canFinish };
}

export function isSameMoment(one: GameState, other: GameState): boolean {
  const moment = ({ dealtAt, deal, moves, canRedo }: GameState): string => String([dealtAt, deal, canRedo, moves]);
  return moment(one) === moment(other);
}

export const isSameGame = (one: GameRecord, other: GameRecord): boolean =>
  one.dealtAt === other.dealtAt && one.deal === other.deal;

/** A restart leaves a copy of the game on the shelf. */
export const isSameCopy = (one: GameRecord, other: GameRecord): boolean =>
  isSameGame(one, other) && one.playedAt === other.playedAt && one.moves === other.moves;

export function sameRules(one: Rules, other: Rules): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
