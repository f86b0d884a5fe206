import { readFileSync } from "node:fs";
import {
  dealOfTheDay,
  dealPosition,
  Game,
  legalMovesOf,
  Profile,
  readMoves,
  readPosition,
  readView,
  Statistics,
  statusOf,
  tableOf,
  writePosition,
  writeView,
} from "klondike-engine";
import { expect, test } from "vitest";

const fixture = (name: string) =>
  readFileSync(new URL(`../../../../klondike-rules/tests/fixtures/${name}`, import.meta.url), "utf8");

test("a move reports what happened, and can be undone", () => {
  const game = Game.fromDeal(1);
  expect(game.destinations("8H")).toEqual([{ pile: "column-3", move: "8H-3" }]);
  expect(game.play("AH-F")).toEqual([
    { type: "moved", move: "AH-F", cards: ["AH"], from: "column-7", to: "foundation-H" },
    { type: "turned-up", card: "KS", pile: "column-7" },
    { type: "scored", points: 15 },
  ]);
  game.undo();
  expect(game.position).toEqual(dealPosition(1));
});

test("neither the table nor the view names a hidden card", () => {
  const { table, view } = Game.fromDeal(1);
  for (const shown of [table, view]) {
    expect(JSON.stringify(shown).match(/\b[A2-9TJQK][CDHS]\b/g)).toEqual(["8H", "KC", "9S", "3H", "QC", "4S", "AH"]);
  }
});

test("a deal number keeps all its 64 bits, or is refused", () => {
  expect(Game.fromDeal(2n ** 64n - 1n).deal).toBe("18446744073709551615");
  expect(dealPosition("17")).toEqual(dealPosition(17));
  expect(() => Game.fromDeal(2 ** 53)).toThrow(/BigInt/);
  expect(dealOfTheDay(2027, 1, 31)).not.toBe(dealOfTheDay(2027, 2, 1));
});

test.each(["native", "digits", "pysol", "sigoden", "solvitaire"] as const)(
  "the %s format is read and written",
  (format) => {
    const text = fixture(format === "solvitaire" ? "solvitaire.json" : `${format}.txt`);
    for (const each of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`, writePosition(dealPosition(1), format)]) {
      expect(readPosition(each)).toMatchObject({ format, position: dealPosition(1) });
    }
  },
);

test("our notation holds all the rules, whatever the reader would otherwise play by", () => {
  const position = dealPosition(1, { draw: 2, passes: 1, takeBack: false, anyCardFillsGap: true });
  expect(readPosition(writePosition(position, "native"), { draw: 3 }).position).toEqual(position);
});

test("another program's file gives a view with no hidden card", () => {
  expect(readView(fixture("pysol.txt"))).toEqual(Game.fromDeal(1).view);
});

test("a save from a later release is told from a damaged one", () => {
  const save = Game.fromDeal(1).save();
  const failureOf = (text: string) => expect(() => Game.load(text));
  failureOf(save.replace(/"version":\d+/, '"version":99')).toThrow(expect.objectContaining({ name: "LaterVersion" }));
  failureOf(save.slice(0, 50)).toThrow(expect.objectContaining({ name: "Error" }));
});

test("moves and views are read as people type them", () => {
  expect(readMoves("ah-f, 10d-3\ndraw")).toEqual(["AH-F", "TD-3", "draw"]);
  const { view, position } = Game.fromDeal(1);
  const seen = writePosition(position, "native")
    .replace(/<..>/g, "<??>")
    .replace(/stock:.*/, `stock:${" ??".repeat(24)}`);
  expect(readView(seen.toLowerCase())).toEqual(view);
});

test("what Rust has saved opens here", () => {
  expect(Game.load(fixture("save-v1-won.json")).status).toBe("won");
  expect(Game.load(fixture("save-v2.json")).moves).toEqual(["8H-3", "AH-F"]);
  expect(Statistics.load(fixture("statistics-v1.json")).summary().games).toBeGreaterThan(0);
});

test("bad input throws an error that says why, and leaves the game usable", () => {
  const game = Game.fromDeal(1);
  const { rules, cards } = game.position;
  const wrong = (value: unknown) => value as never;
  const calls: [() => unknown, RegExp][] = [
    [() => game.play("KC-F"), /KC/],
    [() => game.playAll(["draw", "redeal"]), /stock/],
    [() => game.play(wrong("fly")), /fly/],
    [() => game.play(wrong(undefined)), /missing/],
    [() => (game.seconds = -1), /negative/],
    [() => Game.fromDeal("seventeen"), /seventeen/],
    [() => Game.fromDeal(1, { draw: 8 }), /7/],
    [() => Game.fromDeal(1, wrong({ drw: 3 })), /drw/],
    [() => Game.load(wrong(7)), /string/],
    [() => Game.load("{}"), /missing/],
    [() => readPosition(fixture("native.txt").replace("KD", "KH")), /KH/],
    [() => Game.fromPosition({ rules, cards: { ...cards, waste: ["AH"] } }), /AH appears twice/],
    [() => dealOfTheDay(2027, 2, 30), /no such day/],
  ];
  for (const [call, cause] of calls) expect(call).toThrow(cause);
  expect(game.moves).toEqual([]);
});

test("JSON.stringify gives the save", () => {
  const game = Game.fromDeal("18446744073709551615");
  game.play("draw");
  game.seconds = 1.25;
  const profile = Profile.fromGame(game);
  for (const kept of [game, profile, profile.statistics]) expect(JSON.stringify(kept)).toBe(kept.save());
});

test("a view's text alone gives the table, the legal moves and the status", () => {
  const game = Game.fromDeal(4, { draw: 3, passes: 3 });
  for (let turn = 0; turn < 150 && game.legalMoves().length > 0; turn++) {
    const view = readView(writeView(game.view));
    expect([tableOf(view), legalMovesOf(view), statusOf(view)]).toEqual([game.table, game.legalMoves(), game.status]);
    game.playAll(game.legalMoves().slice(-1));
  }
  expect(game.moves.length).toBeGreaterThan(20);
});
