// What players have stored must open for ever. Never edit these fixtures: add one for each new version.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Store } from "../../src/game/store";
import { readBackup } from "../../src/storage/backup";
import { FakeDisk } from "../support/disk";

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

function expectWhole(store: Store): void {
  const { state, tally, settings, shelf } = store;
  expect(state.value).toMatchObject({ deal: "1", scoring: "timed", moves: ["AH-F", "8H-3"], canRedo: true });
  expect(tally.value).toEqual({ seconds: 25, score: 11 });
  expect(settings.value).toMatchObject({
    rules: { draw: 3, passes: 3, takeBack: false, anyCardFillsGap: true },
    scoring: "vegas",
    dealKind: "very-hard",
    oneTap: false,
    autoPlay: true,
    autoFinish: false,
    chanceMeter: true,
    sound: false,
    hand: "left",
    darkCards: true,
    fourColours: true,
    cloth: "wine",
    zoom: 1.2,
  });
  expect(shelf).toMatchObject([
    { deal: "greenfelt:815", moves: 1 },
    { deal: null, won: true },
  ]);
  const summary = { games: 3, wins: 1, gamesWithHelp: 1, bestSeconds: 40, bankroll: -52 };
  expect(store.consult((all) => all.summary())).toMatchObject(summary);
}

const stored = (version: number) => JSON.parse(fixture(`storage-v${version}.json`)) as Record<string, string>;

test.each([1, 2])("storage of version %i opens whole, and again after that", (version) => {
  const disk = new FakeDisk(stored(version));
  expectWhole(new Store(disk));
  expectWhole(new Store(disk));
  expect(disk.troubles).toEqual([]);
  expect(Object.keys(disk.items).sort()).toEqual(Object.keys(stored(2)).sort());
});

test.each([1, 2])("a backup of version %i opens whole", async (version) => {
  const store = new Store(new FakeDisk());
  store.import(await readBackup(new Blob([fixture(`backup-v${version}.json`)])));
  expectWhole(store);
});

test("version 1 stays until there is room for version 2", () => {
  const disk = new FakeDisk(stored(1));
  disk.state = "full";
  expectWhole(new Store(disk));
  expect(disk.items).toEqual(stored(1));
});

test.each([
  ["game", { games: 2, shelved: 2 }],
  ["shelf", { games: 3, shelved: 0 }],
  ["statistics", { games: 1, shelved: 2 }],
])("with its %s lost, the rest of version 1 opens", (name, rest) => {
  const store = new Store(new FakeDisk({ ...stored(1), [`klondike.${name}`]: "{" }));
  expect({ games: store.consult((all) => all.summary().games), shelved: store.shelf.length }).toEqual(rest);
});

test("a bankroll that was started afresh in version 1 stays so", () => {
  const items = stored(1);
  const settings = items["klondike.settings"]?.replace('"bankrollSince":5', '"bankrollSince":1790000000003') ?? "";
  expect(new Store(new FakeDisk({ ...items, "klondike.settings": settings })).summary().bankroll).toBe(0);
});

test("what a tab of version 1 stores afterwards is added", () => {
  const disk = new FakeDisk();
  new Store(disk).dispatch({ play: ["draw"] });
  Object.assign(disk.items, stored(1));
  expect(new Store(disk).consult((all) => all.summary().games)).toBe(4);
});

test("the stock stays on the right for a player who had it there", () => {
  const settings = '{"version":1,"data":{"leftHanded":false}}';
  expect(new Store(new FakeDisk({ "klondike.settings": settings })).settings.value.hand).toBe("right");
  expect(new Store(new FakeDisk()).settings.value.hand).toBe("auto");
});
