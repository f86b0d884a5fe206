import { expect, test } from "vitest";
import { ledger, losingMove, momentText, moveComment, notableMoves } from "../../src/review/words";
import { Headless } from "../support/headless";

async function reviewAfterDrawing(query: string, draws: number) {
  const app = new Headless().begin(query, draws);
  app.hindsight.review();
  await app.settled();
  const review = app.screen.watching.value?.review;
  if (!review) throw new Error("there is no review");
  return review;
}

const pastAnAce = await reviewAfterDrawing("?deal=774170199&draw=3&passes=3&scoring=vegas", 26);

test("a losing move that has no mark is not excused", () => {
  const comments = [losingMove(pastAnAce) ?? NaN, 26].map((index) => moveComment(pastAnAce, index));
  expect(comments[1]).toMatch(/cost under 5 points, from a chance of \d+%/);
  for (const comment of comments) expect(comment).toContain("even a bad move may go unmarked");
  expect(comments.join()).not.toMatch(/no mistake|could not have known/);
});

test("the listed moves account for all that the slips cost", () => {
  const listed = notableMoves(pastAnAce).flatMap(({ index }) => pastAnAce.moves[index] ?? []);
  expect(pastAnAce.skill).toBeLessThan(0);
  expect(listed.reduce((sum, { before, after }) => sum + after - before, 0)).toBeCloseTo(pastAnAce.skill);
});

test("a game that is proved lost is not said to have a chance", () => {
  expect([ledger(pastAnAce).Now, momentText(pastAnAce, 26)]).toEqual(["0%", "0% chance"]);
  expect(momentText(pastAnAce, 5)).toMatch(/^\d+% chance/);
  expect(momentText(pastAnAce, 6)).toMatch(/^Lost \(looked \d+%/);
});

test("the figures add up as they are rounded", async () => {
  const review = await reviewAfterDrawing("?deal=1", 1);
  const moves = review.moves.map((move) => ({ ...move, chance: 0.434 }));
  const figures = ledger({ ...review, moves, firstChance: 0.466, luck: -0.024, skill: 0, revised: -0.008 });
  expect(figures).toEqual({ "At first": "47%", Luck: "-2%", Slips: "0%", Other: "-2%", Now: "43%" });
});
