// What the table shows at one moment of a review or a solution.

import { type Moves, placingOf, type Table } from "klondike-engine";
import type { Explanation, GameReview } from "klondike-engine/analysis";
import { type Marks, marksOf } from "#table";
import type { Replay } from "../game/replay";

/** How many cards went home in a game for money: the player's, and the expert bot's from the same start. */
export interface Takings {
  yours: number;
  expert: number;
}

/** A review of the game in play, the reason that it is lost or, with neither, a solution from where it stands. */
export interface Watching {
  replay: Replay;
  review?: GameReview;
  /** A review weighs only the chance of a win, which says little of a Vegas game. */
  takings?: Takings;
  explanation?: Explanation;
}

/** What to play in place of the move that lost the win, as far as the first card that moves. */
export function winKeeper({ hindsight }: GameReview, index: number): Moves | undefined {
  if (hindsight.verdict !== "lost" || hindsight.index !== index) return undefined;
  return hindsight.instead.slice(0, hindsight.instead.findIndex((move) => placingOf(move)) + 1);
}

/** The table shows the moment before a move: at a marked one, with the better move drawn on it. */
export function watchedMarks({ replay, review, explanation }: Watching): Marks {
  if (explanation) return { cards: explanation.stuck, outlined: explanation.awaited };
  const { played } = replay.moment.value;
  if (replay.isPlaying.value) return {};
  const instead = review && (review.moves[played]?.better?.moves ?? winKeeper(review, played));
  return marksOf(instead?.[0] ?? replay.moves[played]);
}

/** The only time that the table is shown a hidden card is when the player has asked why the game is lost. */
export function watchedScene({ explanation }: Watching, table: Table): Table {
  if (!explanation) return table;
  const piles = { ...table.piles };
  for (const { card, pile, index } of explanation.faceDown) piles[pile] = piles[pile].with(index, card);
  return { ...table, piles };
}
