// A player's record and games, through the app, as a player would meet them.

import { describe, expect, test } from "vitest";
import { FakeDisk } from "../support/disk";
import { Headless } from "../support/headless";

const VEGAS = "&draw=1&scoring=vegas";

describe("an import", () => {
  test("takes nothing away, even from a device that was reset", async () => {
    const here = new Headless().begin("?deal=1").begin("?deal=3");
    const there = new Headless().begin("?deal=4").begin("?deal=5", 0);
    there.store.resetStatistics();
    await here.import(there.draw().store.export());
    expect(here.store.summary().games).toBe(3);
  });

  test("undoes a reset", async () => {
    const app = new Headless().begin("?deal=1").win().begin("?deal=3").begin("?deal=4");
    const [before, file] = [app.store.summary(), app.store.export()];
    app.store.resetStatistics();
    expect(app.store.summary().games).toBe(1);
    expect((await app.import(file)).store.summary()).toEqual(before);
  });

  test("brings a game on from where the other device left it, and never back", async () => {
    const here = new Headless().begin("?deal=1", 2);
    const early = here.store.export();
    const there = (await new Headless().import(early)).draw(10);
    await here.import(there.store.export());
    expect(here.notice?.detail).toContain("now the backup’s");
    expect((await here.import(early)).state.moves).toHaveLength(12);
    expect(here.store.summary().games).toBe(1);
  });

  test("says that it has replaced the table, which can be undone", async () => {
    const here = new Headless().begin("?deal=1", 3);
    await here.import(new Headless().begin("?deal=5").store.export());
    expect(here.state.deal).toBe("5");
    expect(here.notice?.detail).toContain("now the backup’s");
    here.choose("Go back to mine");
    expect(here.state).toMatchObject({ deal: "1", moves: ["draw", "draw", "draw"] });
  });

  test("keeps a streak that has a game under way", async () => {
    const there = new Headless().begin("?deal=1").win().begin("?deal=3").win().begin("?deal=4");
    expect((await new Headless().import(there.store.export())).store.summary().streak).toBe(2);
  });
});

test("streaks follow the order in which games ended", () => {
  const app = new Headless().begin("?deal=1").begin("?deal=2").resume("1").win().begin("?deal=3").win();
  expect(app.store.summary()).toMatchObject({ games: 3, streak: 2 });
});

describe("a reset", () => {
  test("lets a game that was begun before it count when it is won", () => {
    const disk = new FakeDisk();
    const app = new Headless(disk).begin("?deal=1").begin("?deal=2");
    app.store.resetStatistics();
    app.begin("?deal=1", 0).win();
    expect(new Headless(disk).store.summary().wins).toBe(1);
  });

  test("keeps only the game in play, however old, even after a reload", () => {
    const disk = new FakeDisk();
    new Headless(disk).begin("?deal=1").begin("?deal=2").begin("?deal=3").resume("1").store.resetStatistics();
    expect(new Headless(disk).store.consult((all) => all.games())).toMatchObject([{ deal: "1" }]);
  });
});

describe("the Vegas bank", () => {
  test("starts afresh from nothing, after a win or in an old game", () => {
    const app = new Headless().begin(`?deal=2${VEGAS}`).begin(`?deal=4${VEGAS}`).begin(`?deal=1${VEGAS}`).win();
    expect(app.store.summary().bankroll).toBe(208 - 2 * 52);
    app.store.resetBankroll();
    expect(app.store.summary().bankroll).toBe(0);
    app.resume("2").store.resetBankroll();
    expect(app.store.summary().bankroll).toBe(0);
  });

  test("is as it was after going back from a new deal", () => {
    const app = new Headless().begin(`?deal=2${VEGAS}`).begin(`?deal=4${VEGAS}`, 0);
    expect(app.store.summary().bankroll).toBe(-104);
    app.choose("Go back to it");
    expect(app.store.summary().bankroll).toBe(-52);
  });
});

describe("a restart", () => {
  test("keeps the game as it was, even after another move and a reload", () => {
    const disk = new FakeDisk();
    const app = new Headless(disk).begin("?deal=1", 20);
    app.dealer.restart();
    app.draw();
    const later = new Headless(disk).resume("1");
    expect(later.state.moves).toHaveLength(20);
    expect(later.store.summary().games).toBe(1);
  });

  test("can be redone, and the time comes back with the moves", () => {
    const disk = new FakeDisk();
    const app = new Headless(disk).begin("?deal=1", 5);
    app.store.passTime(300);
    app.dealer.restart();
    expect(app.store.tally.value.seconds).toBe(0);
    new Headless(disk).play.redo();
    expect(new Headless(disk).win().store.summary().bestSeconds).toBe(300);
  });
});

test("the solver's moves win the game, but set no best", async () => {
  const app = new Headless().begin("?deal=1", 0);
  app.hindsight.watchSolution();
  await app.settled();
  app.screen.watching.value?.replay.seek(1000);
  app.play.takeOver();
  expect(app.store.summary()).toMatchObject({ winsWithHelp: 1, bestSeconds: null, fewestMoves: null });
  expect(app.store.summary().bestScores).toEqual({});
});

test("a game that is left when it is certain has been won", () => {
  const app = new Headless().begin("?deal=1", 0);
  app.store.change({ autoFinish: false });
  for (const move of app.winningLine()) if (!app.state.canFinish) app.play.act({ play: [move] });
  expect(app.notice?.title).toBe("The rest is certain.");
  expect(app.begin("?deal=2").store.summary().wins).toBe(1);
});

test("an undo is help, and leaves no dead branch on the shelf of this tab or another", () => {
  const disk = new FakeDisk();
  const app = new Headless(disk).begin("?deal=1").begin("?deal=2", 0).resume("1");
  const other = new Headless(disk);
  app.play.undo();
  app.play.moveToBest("AH");
  other.store.sync();
  for (const { store } of [app, other, new Headless(disk)]) {
    expect(store.summary()).toMatchObject({ games: 1, gamesWithHelp: 1 });
    expect(store.shelf).toEqual([]);
  }
});
