import { dealPosition, writePosition } from "klondike-engine";
import { expect, test } from "vitest";
import { FakeDisk } from "../support/disk";
import { Headless } from "../support/headless";
import { LONG_WAY } from "../support/positions";

test.each([
  ["17", "17", 1],
  [" Deal 17\n", "17", 1],
  ["https://example.org/klondike/?deal=17&draw=3", "17", 3],
  [`<https://example.org/${"long/".repeat(30)}?deal=17&draw=3#top>`, "17", 3],
  ["?deal=greenfelt:815&draw=3", "greenfelt:815", 3],
  ["https://greenfelt.net/klondike?game=815", "greenfelt:815", 1],
  ["microsoft:12345", "microsoft:12345", 1],
])("pasting %j deals it", (text, deal, draw) => {
  const app = new Headless();
  app.dealer.paste(text);
  expect(app.state).toMatchObject({ deal, rules: { draw } });
});

test("a game that is written down and pasted is the same game, under any settings", async () => {
  const app = new Headless().begin("?deal=1&passes=1&no-take-back", 0);
  const { position } = app.store.game;
  app.dealer.paste(writePosition(position, "native"));
  expect(app.store.game.position).toEqual(position);
  app.hindsight.watchSolution();
  await app.settled();
  expect(app.notice?.title).toBe("No, and it never could.");
});

test("a pasted file gives the hints no hidden card", () => {
  const app = new Headless().begin("?deal=1", 0);
  const { view } = app.state;
  for (const format of ["native", "pysol"] as const) {
    app.dealer.paste(writePosition(dealPosition(1), format));
    expect(app.state.view).toEqual(view);
  }
});

test("Vegas's limit on passes follows the draw, and goes with Vegas", () => {
  const { dealer, store } = new Headless();
  const passesAfter = (...choice: Parameters<typeof dealer.choose>) => {
    dealer.choose(...choice);
    return store.settings.value.rules.passes;
  };
  expect([3, 1, 5, 2].map((draw) => passesAfter(draw, "vegas"))).toEqual([3, 1, 3, 1]);
  expect(passesAfter(2, "standard")).toBeNull();
});

test("a hint lasts until the cards move, whatever another tab's clock does", async () => {
  const disk = new FakeDisk();
  const [app, other] = [new Headless(disk).begin("?deal=1"), new Headless(disk).draw()];
  app.store.sync();
  app.hints.ask();
  await app.settled();
  const hint = app.notice;
  expect(hint?.detail).toMatch(/Chance of a win/);
  other.store.sync();
  other.store.noteSolution();
  other.store.passTime(1);
  app.store.sync();
  expect(app.notice).toBe(hint);
  app.choose("Play it");
  expect(app.notice).toBeUndefined();
});

test("a move cancels a question", async () => {
  const app = new Headless().begin("?deal=1", 0);
  app.hindsight.canIWin();
  await app.draw().settled();
  expect(app.notice).toBeUndefined();
  expect(app.store.game.hadHelp).toBe(false);
});

async function hintAfter(app: Headless, moves: number) {
  for (;;) {
    app.hints.ask();
    await app.settled();
    if (app.state.moves.length >= moves) return app.notice;
    app.choose("Play it");
  }
}

test("a hint names its habit, and marks the card that it is about", async () => {
  const hint = await hintAfter(new Headless().begin("?deal=1", 0), 37);
  expect(hint?.detail).toMatch(/^This brings 5D into play, .+ Habit: /);
  expect(new Set(hint?.marks?.cards)).toEqual(new Set(["5D", "4S"]));
});

test("a hint marks its card even in the stock", async () => {
  const app = new Headless();
  app.dealer.paste("stock: JH\nfoundations: KC KD TH KS\n1:\n2: <KH> QH\n3:\n4:\n5:\n6:\n7:");
  app.play.act({ play: ["draw", "redeal"] });
  expect((await hintAfter(app, 0))?.marks).toEqual({ cards: ["JH"], piles: ["stock"] });
});

test("a long hint is told a step at a time", async () => {
  const app = new Headless();
  app.dealer.paste(LONG_WAY);
  expect((await hintAfter(app, 0))?.detail).toMatch(/^Step 1 of 13 takes 5D back, to hold 4S\./);
  app.play.act({ play: ["5D-2"] });
  expect(app.notice?.detail).toMatch(/^Step 2 of 13 /);
});

test("after an undo, the hint and the review know the card that showed", async () => {
  const app = new Headless().begin("?deal=1", 0);
  app.play.act({ play: ["AH-F"] });
  app.play.undo();
  expect((await hintAfter(app, 0))?.detail).toMatch(/You undid this move/);
  app.choose("Play it");
  app.hindsight.review();
  await app.settled();
  expect(app.screen.watching.value?.review?.luck).toBe(0);
});
