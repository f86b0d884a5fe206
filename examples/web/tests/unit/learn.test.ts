import { CARD_CODE } from "#table";
import { Game, type GameRecord, type Moves, placingOf } from "klondike-engine";
import { methodMoves, playOut } from "klondike-engine/analysis";
import { expect, test } from "vitest";
import { Lesson } from "../../src/learn/lesson";
import { HABITS } from "../../src/learn/lessons";
import { progressOf } from "../../src/learn/progress";
import { Puzzle } from "../../src/learn/puzzle";
import { reviewEndedGames } from "../../src/learn/reviewing";
import { FakeDisk } from "../support/disk";
import { Headless } from "../support/headless";

const ask = new Headless().analyst.askQuickly;

test.each(HABITS)("the lesson for %s takes the method's moves, and refuses the tempting one", async (habit) => {
  const lesson = await Lesson.of(ask, habit);
  const { tempting, whyNot, task, why } = lesson.words;
  const method = methodMoves(lesson.view);
  expect(method?.habit).toBe(habit);
  expect(lesson.line.slice(0, method?.moves.length)).toEqual(method?.moves);

  const { known } = lesson.view;
  const inSight = [...known.faceUp.flat(), ...known.waste, ...known.stock];
  expect(inSight).toEqual(
    expect.arrayContaining([...`${task} ${whyNot} ${why}`.matchAll(CARD_CODE)].map(([card]) => card)),
  );
  const { position } = await ask("habitExample", habit, 0);
  expect(Game.fromPosition(position).legalMoves()).toContain(tempting);
  expect(method?.moves).not.toContain(tempting);
  expect(lesson.play(tempting)).toBe(false);
  expect([lesson.feedback.value.detail, lesson.moves]).toEqual([whyNot, []]);

  for (const move of lesson.line) expect([lesson.feedback.value.state, lesson.play(move)]).toEqual(["asking", true]);
  expect(lesson.feedback.value).toMatchObject({ state: "right", detail: why });
  expect(lesson.view.known.stock).not.toContain(habit === "look-through-the-stock" ? null : undefined);
});

test("a lesson takes either of two parents", async () => {
  const lesson = await Lesson.of(ask, "when-stuck-play-the-last-card");
  expect(lesson.line).toEqual(["draw", "draw", "9D-5"]);
  expect((["draw", "draw", "9D-6"] as Moves).map((move) => lesson.play(move))).toEqual([true, true, true]);
  expect(lesson.feedback.value.state).toBe("right");
});

/** Plays a deal as someone who makes every move that they see. */
function playCarelessly(app: Headless, deal: number): Headless {
  app.begin(`?deal=${deal}&draw=3`, 0).play.act({ play: playOut(app.store.game.position, "priority").moves });
  return app;
}

test("a puzzle is judged on what could be seen, and leaves the game and the record alone", async () => {
  const disk = new FakeDisk();
  const app = playCarelessly(new Headless(disk), 5);
  const [{ start }, { moves }, stored] = [app.store.game, app.state, { ...disk.items }];
  const review = await ask("review", start, moves);
  const index = review.moves.findIndex(({ mark, move }) => mark && placingOf(move));
  const marked = review.moves[index];
  if (!marked?.better) throw new Error("this game has no marked move");
  const mistake = { start, earlier: moves.slice(0, index), marked, better: marked.better };
  const puzzle = new Puzzle(ask, mistake);
  const faceDown = () =>
    Object.entries(puzzle.scene.value.piles)
      .flatMap(([pile, cards]) => (/column/.test(pile) ? cards : []))
      .filter((card) => !card).length;
  const hidden = faceDown();

  puzzle.play(marked.move);
  expect(puzzle.feedback.value).toMatchObject({ state: "over", title: "That is the move that you made." });
  puzzle.restart();
  for (const move of marked.better.moves) puzzle.play(move);
  expect([puzzle.feedback.value.state, faceDown()]).toEqual(["right", hidden]);

  const turn = Game.fromPosition(start);
  turn.playAll(mistake.earlier);
  const draw = turn.legalMoves().includes("draw") ? "draw" : "redeal";
  for (const first of [draw, "AC-1"] as const) {
    const drawing = new Puzzle(ask, { ...mistake, better: { ...marked.better, moves: [first, "AC-2"] } });
    drawing.play(draw);
    expect(drawing.feedback.value).toMatchObject({ state: "asking", title: "Go on. Which card will you move?" });
  }

  // Told of some other move, it must work out for itself that the player's is bad and the hint's is sound.
  for (const [line, state] of [
    [[marked.move], "over"],
    [marked.better.moves, "right"],
  ] as const) {
    const blind = new Puzzle(ask, {
      ...mistake,
      marked: { ...marked, move: "AC-1" },
      better: { ...marked.better, moves: ["AC-2"] },
    });
    for (const move of line) blind.play(move);
    await app.settled();
    expect(blind.feedback.value.state).toBe(line.some(placingOf) ? state : "asking");
  }
  expect(disk.items).toEqual(stored);
});

const progress = ({ store }: Headless) => progressOf(store.consult((all) => all.games()));
const review = (app: Headless) => reviewEndedGames(app, new AbortController().signal);

test("reviews of ended games are kept, go into a backup, and merge", async () => {
  const [disk, phone] = [new FakeDisk(), new Headless()];
  const desk = playCarelessly(playCarelessly(new Headless(disk), 5), 6).begin("?deal=100");
  await review(desk);
  const { games, habits } = progress(desk);
  expect(games).toHaveLength(2);
  expect(habits[0]?.cost).toBeGreaterThan(0);
  expect(desk.store.summary().gamesWithHelp).toBe(0);
  expect([progress(new Headless(disk)), new Headless(disk).store.unreviewed()]).toEqual([progress(desk), []]);

  await review(playCarelessly(phone, 7).begin("?deal=101"));
  await phone.import(desk.store.export());
  await desk.import(phone.store.export());
  expect(progress(phone).games.toSorted()).toEqual(progress(desk).games.toSorted());
  expect(progress(phone).games).toHaveLength(3);
});

test("a change is called one only if it stands out from the games' own spread", () => {
  const trend = (...costs: number[]) =>
    progressOf(costs.map((inAll) => ({ moves: 50, givenAway: [inAll] }) as unknown as GameRecord).reverse()).trend;
  expect(trend(30, 30, 30, 0, 0)).toBeUndefined();
  expect(trend(30, 35, 25, 5, 0, 10)).toEqual({ earlier: 30, later: 5, verdict: "better" });
  expect(trend(5, 0, 10, 30, 35, 25)?.verdict).toBe("worse");
  expect(trend(60, 0, 30, 45, 0, 0)?.verdict).toBe("unclear");
});
