import { dealPosition, Game, type Moves, type Position } from "klondike-engine";
import {
  advise,
  findWinnableDeal,
  hindsight,
  playOut,
  review,
  reviewGame,
  shorten,
  solve,
  study,
  winChance,
} from "klondike-engine/analysis";
import { assert, expect, test } from "vitest";

function after(position: Position, moves: Moves): Game {
  const game = Game.fromPosition(position);
  game.playAll(moves);
  return game;
}

function stop(): never {
  throw new Error("enough");
}

test("a solution wins, and so does a shortened one", () => {
  const position = dealPosition(1, { draw: 3 });
  const solution = solve(position);
  assert(solution.verdict === "winnable");
  const shorter = shorten(position, solution.moves, { maxPositions: 20_000 });
  expect(after(position, solution.moves).status).toBe("won");
  expect(after(position, shorter).status).toBe("won");
  expect(shorter.length).toBeLessThanOrEqual(solution.moves.length);
});

test("a loss is proved, and a search that runs out says so", () => {
  expect(solve(dealPosition(2)).verdict).toBe("unwinnable");
  expect(solve(dealPosition(1), { maxPositions: 1 }).verdict).toBe("undecided");
});

test("a long search reports its progress, and its caller can stop it", () => {
  const position = dealPosition(5722, { draw: 2, passes: 2 }); // An unusually hard deal.;
  const reported: number[] = [];
  const limits = { maxPositions: 60_000 };
  expect(solve(position, limits, (soFar) => reported.push(soFar))).toEqual({
    verdict: "undecided",
    positions: 60_000,
  });
  expect(reported).toEqual([50_000]);
  expect(() => solve(position, limits, stop)).toThrow("enough");
  expect(() => hindsight(position, [], limits, stop)).toThrow("enough");
});

test("hindsight finds the move that lost, and a win in its place", () => {
  const start = dealPosition(1, { draw: 3, passes: 3 });
  const game = Game.fromPosition(start);
  while (game.legalMoves().includes(game.stockMove())) game.play(game.stockMove());
  const answer = hindsight(start, game.moves);
  assert(answer.verdict === "lost");
  expect(after(start, [...game.moves.slice(0, answer.index), ...answer.instead]).status).toBe("won");
});

test("advice is legal, and takes a view but never a position", () => {
  const { view, position } = Game.fromDeal(1);
  const { suggestions } = advise(view);
  expect(suggestions.length).toBeGreaterThan(0);
  for (const { moves } of suggestions) expect(after(position, moves).moves).toEqual(moves);
  expect(winChance(view)).toBeGreaterThan(0);
  expect(() => advise(position as never)).toThrow(/cards/);
});

test("a review's luck and skill are those of its moves", () => {
  const start = dealPosition(1);
  const { moves } = playOut(start, "priority");
  const { luck, skill, moves: judged } = review(start, moves);
  expect(judged.map(({ move }) => move)).toEqual(moves);
  expect(judged.reduce((sum, move) => sum + move.luck, 0)).toBeCloseTo(luck);
  expect(judged.reduce((sum, move) => sum + move.after - move.before, 0)).toBeCloseTo(skill);
});

test("after an undo, the hint, the meter and the review all know the card that showed", () => {
  const game = Game.fromDeal(1);
  const blind = winChance(game.view);
  game.play("AH-F");
  game.undo();
  expect(game.view.known.faceDown[6]?.at(-1)).toBe("KS");
  expect(game.table.piles["column-7"]).not.toContain("KS");
  const { suggestions, repeatText } = advise(game.view, "win", game.undoneMove);
  expect(suggestions[0]).toMatchObject({ card: "AH", lesson: { habit: "send-safe-cards-home" } });
  expect(repeatText).toMatch(/undid/);
  game.play("AH-F");
  const { firstChance, luck } = reviewGame(game.save());
  expect([firstChance, luck]).toEqual([suggestions[0]?.chance, 0]);
  expect(firstChance).not.toBe(blind);
});

test("a review says what each marked move gave away, and which habit cost most", () => {
  const start = dealPosition(5, { draw: 3 });
  const { moves, habits, habitText } = review(start, playOut(start, "priority").moves);
  for (const { mark, faultText } of moves) expect(faultText === null).toBe(mark === null);
  expect(moves.some(({ lesson }) => lesson?.habit === habits[0]?.habit && lesson)).toBe(true);
  expect(habitText).toMatch(/cost most/);
});

test.each([{ seed: 1 }, { seed: 1, grade: "hard" }, {}] as const)(
  "a winnable deal comes with its win: %j",
  (options) => {
    const found = findWinnableDeal({ draw: 3 }, options);
    assert(found);
    expect(after(dealPosition(found.deal, { draw: 3 }), found.moves).status).toBe("won");
  },
);

test("the search for a deal counts its tries, and its caller can stop it", () => {
  const counts: number[] = [];
  const found = findWinnableDeal({}, { seed: 1 }, (deals) => void counts.push(deals));
  expect([counts[0], found]).toEqual([1, findWinnableDeal({}, { seed: 1 })]);
  expect(() => findWinnableDeal({}, { seed: 1 }, stop)).toThrow("enough");
});

test("a study counts the deals that can be won, and its caller can stop it", () => {
  const { deals, ladder } = study({ deals: 20 });
  expect(deals).toBe(20);
  expect(ladder.at(-1)?.observed).toEqual([0.9, 0.9]);
  expect(() => study({ deals: 1_000_000 }, stop)).toThrow("enough");
});
