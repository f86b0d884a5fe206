// What there is to say at one moment of a review.

import { chanceText, type Moves, movesText, placingOf, pointsText } from "klondike-engine";
import type { GameReview } from "klondike-engine/analysis";
import { capitalised } from "./format";

/** A smaller stroke of luck is not worth a remark. */
const NOTABLE_LUCK = 0.05;

export const losingMove = ({ hindsight }: GameReview): number | undefined =>
  hindsight.verdict === "lost" ? hindsight.index : undefined;

/** What to play in place of the move that lost the win, as far as the first card that moves. */
export function winKeeper({ hindsight }: GameReview, index: number): Moves | undefined {
  if (hindsight.verdict !== "lost" || hindsight.index !== index) return undefined;
  return hindsight.instead.slice(0, hindsight.instead.findIndex((move) => placingOf(move)) + 1);
}

/** Why the first chance, luck and skill do not add up to the last chance, where they are a point or more out. */
export function revisionText({ revised }: Pick<GameReview, "revised">): string {
  if (Math.abs(revised) < 0.01) return "";
  return `The rest of the change (${pointsText(revised)}) is neither: the estimate was revised as the game went on.`;
}

export function moveComment(review: GameReview, index: number): string {
  const played = review.moves[index];
  if (!played) return review.hindsight.text;
  const { move, mark, better, before, after, luck, revised, faultText } = played;
  const keeper = winKeeper(review, index);
  const remarks = [
    `You played: ${movesText([move])}.`,
    mark && `${capitalised(mark)}: the chance fell from ${chanceText(before)} to ${chanceText(after)}.`,
    faultText,
    better && `Better: ${movesText(better.moves)}, which ${better.text}.`,
    Math.abs(luck) >= NOTABLE_LUCK && `What it showed was ${luck > 0 ? "lucky" : "unlucky"} (${pointsText(luck)}).`,
    Math.abs(revised) >= NOTABLE_LUCK && `On a closer look, the estimate changed by ${pointsText(revised)}.`,
    keeper && `After this no win was left${mark ? "" : ", though you could not have known"}.`,
    keeper && `With every card known, the way to win was: ${movesText(keeper)}.`,
  ];
  return remarks.filter(Boolean).join(" ");
}
