import { Game, type Moves, readPosition } from "klondike-engine";
import { describe, expect, test } from "vitest";
import { Store } from "../../src/game/store";
import { readBackup } from "../../src/storage/backup";
import { damagedData } from "../../src/storage/slot";
import { FakeDisk } from "../support/disk";
import { winningLine } from "../support/hands";
import { NEARLY_WON, STUCK } from "../support/positions";

const play = (store: Store, ...moves: Moves) => store.dispatch({ play: moves });

function begun(disk = new FakeDisk()): Store {
  const store = new Store(disk);
  store.deal(Game.fromDeal(1));
  play(store, "AH-F");
  return store;
}

test("a reload keeps the game, its undone moves, its time and the settings", () => {
  const disk = new FakeDisk();
  const store = begun(disk);
  play(store, "draw");
  store.dispatch("undo");
  store.passTime(12);
  store.change({ cloth: "wine" });

  const reloaded = new Store(disk);
  expect(reloaded.state.value).toMatchObject({ moves: ["AH-F"], canRedo: true });
  expect(reloaded.tally.value).toEqual({ seconds: 12, score: 15 });
  expect(reloaded.settings.value.cloth).toBe("wine");
  expect(reloaded.summary()).toMatchObject({ games: 1, gamesWithHelp: 1 });
});

test("an illegal move changes nothing", () => {
  const store = begun();
  const before = store.export();
  expect(() => play(store, "draw", "KS-F")).toThrow();
  expect(store.export()).toEqual(before);
});

test("a win outlasts a reload, even if it is then undone", () => {
  const disk = new FakeDisk();
  const store = begun(disk);
  play(store, ...winningLine(Game.fromPosition(store.game.position)));
  expect(new Store(disk).summary().wins).toBe(1);
  new Store(disk).dispatch("undo");
  expect(new Store(disk).summary()).toMatchObject({ wins: 1, streak: 1 });
});

test("the bankroll runs from game to game", () => {
  const store = new Store(new FakeDisk());
  for (let games = 0; games < 2; games++) {
    store.deal(Game.fromDeal(1, { passes: 1 }, { scoring: "vegas" }));
    play(store, "AH-F");
  }
  expect(store.summary().bankroll).toBe(2 * (5 - 52));
});

test("a pasted position counts in no figure", () => {
  const store = begun();
  store.deal(Game.fromPosition(readPosition(NEARLY_WON).position, { scoring: "vegas" }));
  play(store, "QH-F");
  expect(store.state.value.status).toBe("won");
  expect(store.summary()).toMatchObject({ games: 1, wins: 0, fewestMoves: null, bankroll: 0 });
});

test("a question is help until the game is over", () => {
  const store = begun();
  store.noteHelp();
  expect(store.game.hadHelp).toBe(true);
  store.deal(Game.fromPosition(readPosition(STUCK, { takeBack: false }).position));
  store.noteHelp();
  expect(store.game.hadHelp).toBe(false);
});

describe("two tabs", () => {
  test("play one game, and only one of them keeps its time", () => {
    const disk = new FakeDisk();
    const [one, other] = [begun(disk), new Store(disk)];
    play(other, "draw");
    play(one, "8H-3");
    for (const tab of [one, other, one, other]) tab.passTime(1);
    expect(other.state.value.moves).toEqual(["AH-F", "draw", "8H-3"]);
    expect(other.tally.value.seconds).toBe(2);
  });

  test("hand the clock over when the one that kept it is closed", () => {
    const disk = new FakeDisk();
    const [one, other] = [begun(disk), new Store(disk)];
    play(other, "draw");
    for (let ticks = 0; ticks < 10; ticks++) one.passTime(1);
    expect(one.tally.value.seconds).toBe(8);
  });

  test("keep each other's games and settings", () => {
    const disk = new FakeDisk();
    const [one, other] = [begun(disk), new Store(disk)];
    for (const [deal, tab] of [other, one, other].entries()) {
      tab.deal(Game.fromDeal(10 + deal));
      play(tab, "draw");
    }
    one.change({ sound: false });
    other.change({ darkCards: true });

    const third = new Store(disk);
    expect(third.consult((all) => all.games()).map(({ deal }) => deal)).toEqual(["12", "11", "10", "1"]);
    expect(third.shelf).toHaveLength(3);
    expect(third.settings.value).toMatchObject({ sound: false, darkCards: true });
  });
});

describe.each(["profile", "in-play", "settings", "game", "shelf", "statistics"])("the stored %s", (name) => {
  const key = `klondike.${name}`;

  test.each(['{"version":1,"da', "null", '{"version":1,"data":7}'])("is set aside if it is %s", (text) => {
    const disk = new FakeDisk({ [key]: text });
    begun(disk);
    expect(disk.troubles).toEqual([{ kind: "damaged", name }]);
    expect(Object.values(damagedData(disk))).toEqual([text]);
    expect(new Store(disk).state.value.moves).toEqual(["AH-F"]);
  });

  test("is left where it is, if it is damaged and there is no room to set it aside", () => {
    const disk = new FakeDisk({ [key]: "{" });
    disk.state = "full";
    const store = new Store(disk);
    disk.state = "working";
    store.change({ sound: false });
    store.deal(Game.fromDeal(1));
    expect(Object.values(disk.items)).toContain("{");
  });

  test("is left alone if a later version wrote it", () => {
    const text = '{"version":3,"data":{}}';
    const disk = new FakeDisk({ [key]: text });
    begun(disk).change({ sound: false });
    expect(disk.troubles).toEqual([{ kind: "later-version", name }]);
    expect(disk.items[key]).toBe(text);
  });
});

test.each([
  ["profile", '{"version":2,"data":{"version":99}}'],
  ["in-play", '{"version":2,"data":{"version":1,"dealt_at":1,"played_at":1,"game":{"version":99}}}'],
  ["game", '{"version":1,"data":{"dealtAt":1,"save":{"version":99}}}'],
  ["shelf", '{"version":1,"data":[{"dealtAt":1,"save":{"version":99}}]}'],
  ["statistics", '{"version":1,"data":{"version":99}}'],
])("a later save inside a known %s is left alone", (name, text) => {
  const disk = new FakeDisk({ [`klondike.${name}`]: text });
  begun(disk);
  expect(disk.troubles).toEqual([{ kind: "later-version", name }]);
  expect(disk.items[`klondike.${name}`]).toBe(text);
});

test("the game in play outlives a damaged profile", () => {
  const disk = new FakeDisk();
  begun(disk);
  disk.items["klondike.profile"] = "{";
  new Store(disk);
  expect(new Store(disk).state.value.moves).toEqual(["AH-F"]);
  expect(disk.items["klondike.profile"]).toContain("AH-F");
});

test.each(["full", "blocked"] as const)("play goes on when storage is %s, and is saved when it can be", (state) => {
  const disk = new FakeDisk();
  const store = begun(disk);
  disk.state = state;
  play(store, "draw");
  play(store, "8H-3");
  expect(disk.troubles).toContainEqual({ kind: "cannot-save" });
  disk.state = "working";
  play(store, "draw");
  expect(new Store(disk).state.value.moves).toEqual(["AH-F", "draw", "8H-3", "draw"]);
});

describe("a backup", () => {
  test("adds its games to those here, however often it is imported", async () => {
    const there = begun();
    there.deal(Game.fromDeal(5));
    play(there, "draw");
    there.change({ cloth: "blue" });
    const file = new Blob([there.export()]);

    const here = new Store(new FakeDisk());
    here.deal(Game.fromDeal(6));
    play(here, "draw");
    here.import(await readBackup(file));
    here.import(await readBackup(file));
    expect(here.state.value).toMatchObject({ deal: "5", moves: ["draw"] });
    expect(here.settings.value.cloth).toBe("blue");
    expect(here.summary().games).toBe(3);
    expect(here.shelf).toHaveLength(2);
  });

  test.each([
    [(text: string) => text.slice(0, 200), /not a whole backup/],
    [() => "[]", /not a whole backup/],
    [(text: string) => text.replace('"version":2', '"version":3'), /later version/],
    [(text: string) => text.replace('"version":1', '"version":99'), /later version/],
    [(text: string) => text.replace('"green"', "7"), /missing or damaged/],
    [(text: string) => text.replace("AH-F", "KS-F"), /^a part of it is missing or damaged$/],
    [(text: string) => text.replace("played_at", "at"), /^a part of it is missing or damaged$/],
    [() => " ".repeat(21_000_000), /20 MB/],
  ])("is refused with the cause if it is unsound (%#)", async (spoil, cause) => {
    await expect(readBackup(new Blob([spoil(begun().export())]))).rejects.toThrow(cause);
  });
});
