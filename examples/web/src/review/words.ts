// What there is to say of a review, and at each moment of it.

import { chanceText, movesText, pointsText } from "klondike-engine";
import type { GameReview, ReviewedMove } from "klondike-engine/analysis";
import { type Takings, winKeeper } from "../app/watching";
import { capitalised, counted } from "../words/format";

const POINT = 0.01;

/** A smaller stroke of luck is not worth a remark. */
const NOTABLE_LUCK = 0.05;

/** A review overlooks drops of under 2 points, and with less chance than this, most slips cost no more. */
const LEAST_CHANCE_TO_JUDGE = 0.15;

const TOO_SLIM = "With the chance already so low, even a bad move may go unmarked.";

export const LEDGER_TEXT = `The figures at the top are parts of your chance of a win, and add up. Luck is what the cards
  gave or took as they showed. Slips are what your moves gave away, judged only on what you could see. Other is the rest:
  slips of under 2 points, which are too small to find, and changes in the estimate.`;

/** Whether no slip was found only because there was too little chance to give away. */
function isTooSlim({ firstChance, moves, skill }: GameReview): boolean {
  return skill === 0 && Math.max(firstChance, ...moves.map(({ chance }) => chance)) < LEAST_CHANCE_TO_JUDGE;
}

export const losingMove = ({ hindsight }: GameReview): number | undefined =>
  hindsight.verdict === "lost" ? hindsight.index : undefined;

function isProvedLost({ hindsight }: GameReview, played: number): boolean {
  if (hindsight.verdict === "undecided") return played >= (hindsight.lostAfter ?? Infinity);
  return hindsight.verdict === "lost" ? played > hindsight.index : hindsight.verdict === "never-winnable";
}

/** An estimate stops short of 0, but need not once the solver has proved it. */
export function chanceAfter(review: GameReview, played: number): number {
  const chance = review.moves[played - 1]?.chance ?? review.firstChance;
  return chance < POINT && isProvedLost(review, played) ? 0 : chance;
}

export function momentText(review: GameReview, played: number): string {
  const chance = chanceAfter(review, played);
  return chance > 0 && isProvedLost(review, played)
    ? `Lost (looked ${chanceText(chance)})`
    : `${chanceText(chance)} chance`;
}

/** From the first chance to the last. What rounding leaves over goes to "Other", so that the figures add up as shown. */
export function ledger(review: GameReview): Record<string, string> {
  const [first, last] = [chanceAfter(review, 0), chanceAfter(review, review.moves.length)];
  const rounded = (share: number): number => Number(pointsText(share)) * POINT;
  const change = (share: number): string => `${pointsText(share)}%`;
  return {
    "At first": chanceText(first),
    Luck: change(review.luck),
    Slips: isTooSlim(review) ? "–" : change(review.skill),
    Other: change(rounded(last) - rounded(first) - rounded(review.luck) - rounded(review.skill)),
    Now: chanceText(last),
  };
}

/** A move that cost too little for a mark still counts among the slips. */
function slipName({ mark, before, after }: ReviewedMove): string | undefined {
  if (mark) return capitalised(mark);
  return before - after >= POINT ? "Small slip" : undefined;
}

/** The marked moves and the one that lost the win, and then the small slips. */
export function notableMoves(review: GameReview): { index: number; look: string; text: string }[] {
  const notable = review.moves.flatMap((move, index) => {
    const [name, hasLost] = [slipName(move), index === losingMove(review)];
    const text = name ? `${name}, ${chanceText(move.before)} to ${chanceText(move.after)}` : "The win was lost";
    return name || hasLost ? [{ index, look: move.mark ?? (hasLost ? "lost" : "slip"), text }] : [];
  });
  return notable.sort((one, other) => Number(one.look === "slip") - Number(other.look === "slip"));
}

export const noSlipsText = (review: GameReview): string =>
  isTooSlim(review) ? "The chance of a win was always too small to tell good moves from bad." : "No slip was found.";

export const takingsText = ({ yours, expert }: Takings): string =>
  `Vegas pays by the card. You have ${counted(yours, "card")} home, and the expert bot gets ${expert} on this deal.`;

function caveat(move: ReviewedMove | undefined): string | undefined {
  return move && !move.mark && move.before < LEAST_CHANCE_TO_JUDGE ? TOO_SLIM : undefined;
}

function remarksOn(review: GameReview, index: number): (string | false | null | undefined)[] {
  const played = review.moves[index];
  if (!played) return [review.hindsight.text, caveat(review.moves[losingMove(review) ?? index])];
  const { move, better, before, after, luck, revised, faultText } = played;
  const [slip, keeper] = [slipName(played), winKeeper(review, index)];
  return [
    `You played: ${movesText([move])}.`,
    slip && `${slip}: the chance fell from ${chanceText(before)} to ${chanceText(after)}.`,
    faultText,
    better && `Better: ${movesText(better.moves)}, which ${better.text}.`,
    Math.abs(luck) >= NOTABLE_LUCK &&
      `What it showed was ${luck > 0 ? "lucky" : "unlucky"} (${pointsText(luck)} points).`,
    Math.abs(revised) >= NOTABLE_LUCK && `On a closer look, the estimate changed by ${pointsText(revised)} points.`,
    keeper && `After this no win was left. With every card known, the way to win was: ${movesText(keeper)}.`,
    keeper && caveat(played),
  ];
}

export const moveComment = (review: GameReview, index: number): string =>
  remarksOn(review, index).filter(Boolean).join(" ");
