// Which message shows, when it goes, and what may close a panel.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { gameTitle } from "../../src/app/title";
import { watchedMarks } from "../../src/app/watching";
import { ledger, moveComment } from "../../src/review/words";
import { Headless } from "../support/headless";
import { NEARLY_WON, STUCK } from "../support/positions";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const later = (seconds = 0) => vi.advanceTimersByTimeAsync(1000 * seconds);

function pasted(position: string): Headless {
  const app = new Headless();
  app.store.change({ rules: { ...app.state.rules, takeBack: false } });
  app.dealer.paste(position);
  return app;
}

/** It could be won, but the stock has gone by three times. */
const thrownAway = () => new Headless().begin("?deal=1&draw=3&passes=3", 26);

test("a deal that is being found comes, whatever is done meanwhile, and closes no panel", async () => {
  const app = new Headless().begin("?deal=1");
  app.store.change({ dealKind: "easy" });
  app.dealer.newGame();
  app.draw().hints.ask();
  app.screen.open("settings");
  await later();
  expect(gameTitle(app.store)).toEqual([expect.not.stringMatching(/^Deal 1$/), "Draw 1", "Easy"]);
  expect(app.screen.panel.value).toBe("settings");
  app.choose("Go back to it");
  expect(app.notices.announcement.value).toBe("Deal 1. Draw 1. 2 moves made.");
});

test("a long search shows its count, and its deal waits for a player who has played on", async () => {
  const app = new Headless().begin("?deal=1");
  const work = app.analyst.work.bind(app.analyst);
  app.analyst.work = (signal, job) =>
    work(signal, job).then((found) => new Promise((resolve) => setTimeout(resolve, 10_000, found)));
  app.store.change({ dealKind: "winnable" });
  app.dealer.newGame();
  await later(5);
  expect(app.draw().notice?.progress?.value).toMatch(/^\d+ deals? tried/);
  await later(5);
  expect(app.draw().state.deal).toBe("1");
  app.choose("Deal it");
  const { deal } = app.state;
  expect(deal).not.toBe("1");

  app.dealer.newGame();
  await later(10);
  expect(app.state.deal).not.toBe(deal);
});

test("a search that finds nothing says so through the next move, and offers any winnable deal", async () => {
  const app = new Headless().begin("?deal=1");
  vi.spyOn(app.analyst, "work").mockResolvedValueOnce(undefined);
  app.store.change({ dealKind: "easy" });
  app.dealer.newGame();
  await later();
  app.draw().choose("Any winnable deal");
  await later();
  expect(gameTitle(app.store).join()).toMatch(/Winnable/);
  expect(app.store.settings.value.dealKind).toBe("easy");
});

test.each([
  ["Cancel", (app: Headless) => app.choose("Cancel")],
  ["another game", (app: Headless) => app.dealer.restart()],
])("the search for a deal is stopped by %s", async (_, stop) => {
  const app = new Headless().begin("?deal=1");
  app.store.change({ dealKind: "winnable" });
  app.dealer.newGame();
  stop(app);
  await later();
  expect(app.state.deal).toBe("1");
});

test("a win waits for the menu to close, and is celebrated once", async () => {
  const app = pasted(NEARLY_WON);
  app.play.moveToBest("QH");
  app.screen.open("menu");
  await later(5);
  expect(app.screen.panel.value).toBe("menu");
  app.screen.open(undefined);
  await later();
  expect([app.screen.panel.value, app.notice]).toEqual(["win", undefined]);
  app.screen.open(undefined);
  await later(5);
  expect([app.screen.panel.value, app.notice?.title]).toEqual([undefined, "You won this game."]);
});

test.each([
  ["a hint", (app: Headless) => app.hints.ask()],
  ["“Can I win?”", (app: Headless) => app.hindsight.canIWin()],
])("%s, asked as the game is won or just after, does not tell of the win twice", async (_, ask) => {
  const app = pasted(NEARLY_WON);
  app.play.moveToBest("QH");
  ask(app);
  await later(5);
  expect([app.screen.panel.value, app.notice]).toEqual(["win", undefined]);
  ask(app);
  await later(5);
  expect([app.screen.panel.value, app.notice?.tone]).toEqual([undefined, "good"]);
});

test("a dead end comes back from under a remark or an answer, until it is closed", async () => {
  const app = pasted(STUCK);
  const deadEnd = app.notice;
  expect(deadEnd?.title).toMatch(/^No move/);
  app.play.act({ play: ["draw"] });
  expect(app.notice).not.toBe(deadEnd);
  await later(3);
  expect(app.notice).toBe(deadEnd);
  app.choose("Could I have won?");
  await later();
  app.notices.dismiss();
  expect(app.notice).toBe(deadEnd);
  app.notices.dismiss();
  expect([app.notice, app.notices.announcement.value?.trim()]).toEqual([undefined, "Message closed."]);
});

test.each(["Why?", "Review"])("an answer comes back when the pane for “%s” is closed", async (choice) => {
  const app = thrownAway();
  app.hindsight.canIWin();
  await later();
  const answer = app.notice;
  app.choose(choice);
  await later();
  expect([app.screen.watching.value !== undefined, app.notice]).toEqual([true, undefined]);
  app.screen.watch(undefined);
  expect(app.notice).toBe(answer);
});

test("a loss with no short proof says so", async () => {
  const app = new Headless().begin("?deal=9", 0);
  app.hindsight.canIWin();
  await later();
  expect(app.notice?.detail).toContain("No short reason was found");
});

test("a review shows what would have kept the win", async () => {
  const app = thrownAway();
  app.hindsight.review();
  await later();
  const watching = app.screen.watching.value;
  if (watching?.review?.hindsight.verdict !== "lost") throw new Error("the review has not found the loss");
  const { index } = watching.review.hindsight;
  watching.replay.seek(index);
  expect(moveComment(watching.review, index)).toMatch(/the way to win was: .*[A2-9TJQK][CDHS] to /);
  expect(watchedMarks(watching).arrow).toBeDefined();
});

test("a Vegas game in which nothing is played is not called faultless", async () => {
  const app = new Headless().begin("?deal=3&passes=1&scoring=vegas", 24);
  app.hindsight.review();
  await later();
  const { review, takings } = app.screen.watching.value ?? {};
  expect([review && ledger(review).Slips, takings?.yours]).toEqual(["–", 0]);
  expect(takings?.expert).toBeGreaterThan(0);
});

test("the first pass that costs points says so, and no later one does", () => {
  const app = new Headless().begin("?deal=1", 25);
  expect(app.notice).toBeUndefined();
  app.play.moveToBest("AH");
  expect(app.draw(25).notice?.title).toBe("Turning the waste over cost 15 points.");
  app.play.moveToBest("8H");
  expect(app.draw(25).notice).toBeUndefined();
});

test("an undo says which card went back", () => {
  const app = new Headless().begin("?deal=1");
  app.play.moveToBest("AH");
  app.play.undo();
  expect(app.notices.announcement.value).toMatch(/^Undone: ace of hearts back to column \d\.$/);
  app.play.undo();
  expect(app.notices.announcement.value).toBe("Undone: 3 of clubs back to the stock.");
});
