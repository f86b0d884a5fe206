// What there is to say at one moment of a review.

import { chanceText, type Moves, movesText, placingOf, pointsText } from "klondike-engine";
import type { GameReview } from "klondike-engine/analysis";
import { capitalised, counted } from "./format";

/** A smaller stroke of luck is not worth a remark. */
const NOTABLE_LUCK = 0.05;

/** A review overlooks drops of under 2 points, and with less chance than this, most slips cost no more. */
const LEAST_CHANCE_TO_JUDGE = 0.15;

/** Whether no slip was found only because there was too little chance to give away. */
function isTooSlim({ firstChance, moves, skill }: GameReview): boolean {
  return skill === 0 && Math.max(firstChance, ...moves.map(({ chance }) => chance)) < LEAST_CHANCE_TO_JUDGE;
}

export const skillText = (review: GameReview): string => (isTooSlim(review) ? "–" : pointsText(review.skill));

export const noMarksText = (review: GameReview): string =>
  isTooSlim(review)
    ? "The chance of a win was always too small to tell good moves from bad."
    : "No move cost you 5 points of your chance or more.";

/** How many cards went home in a game for money: the player's, and the expert bot's from the same start. */
export interface Takings {
  yours: number;
  expert: number;
}

export const takingsText = ({ yours, expert }: Takings): string =>
  `Vegas pays by the card. You have ${counted(yours, "card")} home, and the expert bot gets ${expert} on this deal.`;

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
