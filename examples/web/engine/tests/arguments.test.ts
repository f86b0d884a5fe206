// JavaScript lets anything be passed. A bad value must throw an Error, and change nothing.

import * as engine from "klondike-engine";
import { dealOfTheDay, dealPosition, Game, Profile, Statistics } from "klondike-engine";
import * as analysis from "klondike-engine/analysis";
import { describe, expect, test } from "vitest";

type Call = (...args: unknown[]) => unknown;

const game = Game.fromDeal(1);
game.play("draw");
const statistics = new Statistics();
statistics.record(1, game);
const profile = Profile.fromGame(game);
profile.deal(Game.fromDeal(2));
const saves = () => [game.save(), statistics.save(), profile.save()];

const rules = { draw: 3, passes: 3, takeBack: true, anyCardFillsGap: false };
const limits = { maxPositions: 100_000, maxMemory: 16 };
const filter = { rules, since: 0, numbered: true };
const { position, view } = Game.fromDeal(1);
const text = engine.writePosition(position, "native");
const solution = analysis.solve(position);
const progress = () => {};

/** Sound arguments for every call that takes any, by what owns it. */
const CALLS: [object, Record<string, unknown[]>][] = [
  [
    engine,
    {
      bestMoveOf: [view, "AH", "column"],
      chanceText: [0.5],
      completeRules: [rules],
      dealOfTheDay: [2027, 1, 31],
      dealPosition: [1, rules],
      destinationsOf: [view, "AH"],
      legalMovesOf: [view],
      moveOnto: ["AH", "column-1"],
      movesText: [["draw"]],
      placingOf: ["draw"],
      pointsText: [0.5],
      readMoves: ["draw"],
      readPosition: [text, rules],
      readView: [text, rules],
      rulesText: [rules],
      scoreTable: ["vegas"],
      statusOf: [view],
      stockMoveOf: [view],
      tableOf: [view],
      vegasRules: [3],
      writePosition: [position, "native"],
      writeView: [view],
    },
  ],
  [
    analysis,
    {
      advise: [view, "win", "draw"],
      cardsFor: [view.known, "column-1"],
      cardsShown: [view, "draw"],
      completeLayout: [view.known],
      findWinnableDeal: [rules, { seed: 1, grade: "hard" }, progress],
      habitExample: ["use-every-pass", 0],
      hindsight: [position, ["draw"], limits, progress],
      methodMoves: [view],
      playOut: [position, "priority"],
      review: [position, ["draw"]],
      reviewGame: [game.save()],
      shorten: [position, "moves" in solution && solution.moves, { ...limits, maxPositions: 10 }],
      shortestWin: [position, { ...limits, maxPositions: 10 }],
      solve: [position, limits, progress],
      study: [{ deals: 1, rules }, progress],
      track: [view, [{ move: "draw", cards: ["3C"] }]],
      whyLost: [position],
      winChance: [view],
      winnableDealOfTheDay: [2027, 1, 31, {}, limits],
      winRateInterval: [1, 10],
    },
  ],
  [Game, { fromDeal: [1, rules, { scoring: "vegas" }], fromPosition: [position, {}], load: [game.save()] }],
  [
    game,
    {
      bestMove: ["AH", "column"],
      destinations: ["AH"],
      goTo: [1],
      play: ["draw", { autoPlay: false }],
      playAll: [["draw"], { autoPlay: false }],
    },
  ],
  [Statistics, { load: [statistics.save()] }],
  [
    statistics,
    {
      clearBankroll: [1],
      daily: [2027, 1, 31],
      games: [1],
      merge: [new Statistics()],
      record: [2, game],
      summary: [filter],
    },
  ],
  [Profile, { fromGame: [game], fromParts: [[{ dealtAt: 1, save: game.save() }], statistics], load: [profile.save()] }],
  [
    profile,
    {
      act: [{ goTo: 1 }],
      takeUp: [profile.saveInPlay()],
      deal: [game],
      import: [Profile.fromGame(game)],
      noteReview: [{ dealtAt: 1, save: game.save() }, [5, 0, 0, 5, 0, 0, 0]],
      open: [game],
      passTime: [0.5],
      resume: [0],
      summary: [filter],
    },
  ],
];

const loop: Record<string, unknown> = {};
loop.loop = loop;
const NEVER_SOUND = [NaN, Infinity, -Infinity, Symbol("x"), new Date(), new Map(), loop, [NaN], [undefined]];

function badValuesFor(sound: unknown): unknown[] {
  const others = [7, true, "2027-01-01T10:00:00Z", () => {}].filter((other) => typeof other !== typeof sound);
  const numbers = Number.isInteger(sound) ? [-1, 1.5, 1e30] : [];
  const isOptions = sound instanceof Object && !Array.isArray(sound);
  return [...NEVER_SOUND, ...others, ...numbers, ...(isOptions ? [[]] : [])];
}

/** The value with one thing in it spoilt, in every way. Of a list, only the first item is tried. */
function spoilt(sound: unknown): unknown[] {
  const isPlain = Array.isArray(sound) || sound?.constructor === Object;
  const parts = isPlain ? Object.entries(sound).slice(0, Array.isArray(sound) ? 1 : undefined) : [];
  const within = parts.flatMap(([key, part]) =>
    spoilt(part).map((bad) => Object.assign(structuredClone(sound as object), { [key]: bad })),
  );
  return sound === null ? NEVER_SOUND : [...badValuesFor(sound), ...within];
}

function isRefused(call: () => unknown): boolean {
  try {
    call();
    return false;
  } catch (error) {
    return error instanceof Error && !(error instanceof WebAssembly.RuntimeError);
  }
}

describe.each(CALLS)("calls (%#)", (owner, calls) => {
  const named = owner as Record<string, Call>;

  test("are all listed here", () => {
    const holder = owner instanceof Function || !owner.constructor ? owner : (Object.getPrototypeOf(owner) as object);
    const names = Object.getOwnPropertyNames(holder ?? owner).filter((name) => !/^(__|[A-Z]|constructor)/.test(name));
    const takeArguments = names.filter((name) => named[name] instanceof Function && named[name].length > 0);
    expect(takeArguments.sort()).toEqual(Object.keys(calls).sort());
  });

  test.each(Object.entries(calls))("%s refuses every bad argument", (name, sound) => {
    const before = saves();
    const tries = sound.flatMap((argument, place) => spoilt(argument).map((bad) => sound.with(place, bad)));
    expect(tries.filter((args) => !isRefused(() => named[name]?.(...args)))).toEqual([]);
    expect(saves()).toEqual(before);
    expect(() => named[name]?.(...sound)).not.toThrow();
  });
});

test("a number that is missing, or is text, is not taken for another", () => {
  const before = saves();
  for (const bad of [undefined, null, "1", NaN] as never[]) {
    expect(() => game.goTo(bad)).toThrow(/moves/);
    expect(() => (game.seconds = bad)).toThrow(/seconds/);
    expect(() => statistics.record(bad, game)).toThrow(/dealtAt/);
  }
  expect(() => dealPosition(37, { draw: NaN })).toThrow("draw cannot be NaN");
  expect(() => dealPosition(37, { draw: null as never })).toThrow(/null/);
  expect(saves()).toEqual(before);
});

test("a seed may be given as any deal is", () => {
  const find = (seed: string | bigint | number) => analysis.findWinnableDeal({}, { seed })?.deal;
  const today = dealOfTheDay(2027, 1, 31);
  expect([find(BigInt(today)), find(Number(today))]).toEqual([find(today), find(today)]);
  expect(find("greenfelt:815")).not.toBe(find("815"));
});

test("a freed object throws an Error each time, and harms no other", () => {
  const before = saves();
  const [deadGame, deadStatistics, deadProfile] = [Game.fromDeal(2), new Statistics(), Profile.fromGame(game)];
  for (const dead of [deadGame, deadStatistics, deadProfile]) dead.free();
  const uses = [
    () => deadGame.table,
    () => (deadGame.seconds = 1),
    () => deadStatistics.save(),
    () => deadProfile.act("undo"),
    () => statistics.record(5, deadGame),
    () => profile.import(deadProfile),
    () => Profile.fromGame(deadGame),
  ];
  for (let frame = 0; frame < 5000; frame++) {
    deadGame.free();
    expect(uses.every(isRefused)).toBe(true);
  }
  for (const use of uses) expect(use).toThrow(/has been freed/);
  expect(() => statistics.merge(statistics)).toThrow(/its own argument/);
  expect(saves()).toEqual(before);
  expect(Game.fromDeal(3).deal).toBe("3");
});
