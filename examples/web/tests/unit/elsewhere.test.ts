import { readFileSync } from "node:fs";
import { type Card, completeRules, Game, type Move, type RuleOptions, type View } from "klondike-engine";
import { expect, test } from "vitest";
import { advanced, choices, hiddenSpots, withFaceDown, withPass, withStockSize } from "../../src/elsewhere/draft";
import { Elsewhere } from "../../src/elsewhere/elsewhere";
import { asking } from "../../src/elsewhere/following";
import { offerOf } from "../../src/elsewhere/offer";
import { askingPicture, draftPicture } from "../../src/elsewhere/scenes";
import { FakeDisk } from "../support/disk";
import { Headless } from "../support/headless";

const { analyst } = new Headless();
const settled = () => new Promise((resolve) => setTimeout(resolve));
const ways = { another: () => {}, newTable: () => {} };

/** A player with a real game in another app, who tells ours what shows there. */
class Follower extends Elsewhere {
  readonly other: Game;
  /** Every move that the other app has been given. */
  #made = 0;

  constructor(deal: number, rules: RuleOptions = {}, disk = new FakeDisk()) {
    super(disk, analyst);
    this.other = Game.fromDeal(deal, rules);
    this.open();
  }

  get view(): View | undefined {
    return this.tracked.value?.view;
  }

  get offer() {
    return offerOf(this, this.guide.guidance.value, 0, ways);
  }

  enterDeal(): this {
    this.setUp(this.other.rules, true);
    for (const card of this.other.view.known.faceUp.flat()) this.name(card);
    this.finishDraft();
    return this;
  }

  /** Makes the same moves in the other app, and names the cards that they show. */
  keepUp(): void {
    for (;;) {
      const moves = this.tracked.value?.moves ?? [];
      this.other.goTo(Math.min(this.#made, moves.length));
      this.other.playAll(moves.slice(this.other.moves.length));
      this.#made = moves.length;
      const question = this.game.value?.question;
      if (!question || !this.view) return;
      const asked = asking(this.view, question);
      const [place] = askingPicture(this.view, asked).marks.places ?? [];
      const there = Game.fromPosition(this.other.position);
      there.play(asked.move);
      this.name((place && there.table.piles[place.pile][place.index]) as Card);
      expect(this.fault.value).toBe("");
    }
  }

  make(...moves: Move[]): this {
    this.play(moves);
    this.keepUp();
    return this;
  }

  async followAdvice(until: () => boolean): Promise<void> {
    for (await settled(); !until(); await settled()) {
      this.offer.choices[0]?.run();
      this.keepUp();
    }
  }
}

test("a fresh deal takes a tap for each of its seven cards", () => {
  const follower = new Follower(1, { draw: 3, passes: 3 }).enterDeal();
  expect(follower.view).toEqual(follower.other.view);
});

test("a game under way can be entered, under any rules", () => {
  const follower = new Follower(1, { draw: 3, passes: 3, takeBack: false });
  follower.other.playAll(["AH-F", "8H-3", "KS-1", ...Array<Move>(8).fill("draw"), "redeal", "draw", "draw"]);
  const { known, rules } = follower.other.view;
  follower.setUp(rules, false);
  for (const [column, run] of known.faceUp.entries()) {
    follower.edit((draft) => withFaceDown(draft, column, known.faceDown[column]?.length ?? 0));
    run.forEach((card) => follower.name(card));
    follower.edit(advanced);
  }
  follower.name("AH");
  follower.edit(advanced);
  known.waste.slice(-3).forEach((card) => card && follower.name(card));
  follower.edit((draft) => withPass(withStockSize(draft, 18), 2));
  expect(Object.values(draftPicture(follower.draft.value as never).scene.piles).flat()).toHaveLength(52);
  follower.finishDraft();
  const waste = [null, null, null, ...known.waste.slice(-3)];
  expect(follower.view).toEqual({ rules, known: { ...known, waste, stock: known.stock.map(() => null) } });
});

test("a card cannot be entered twice, nor where it does not fit", () => {
  const follower = new Follower(1);
  follower.setUp(completeRules({}), false);
  const offered = () => choices(follower.draft.value as never);
  follower.name("3S");
  expect(offered()).toEqual(["2D", "2H"]);
  follower.name("2H");
  follower.edit(advanced);
  follower.name("3S");
  expect(follower.fault.value).toMatch(/3S is used already/);
  follower.edit((draft) => ({ ...draft, cursor: { at: "foundations" } }));
  expect(offered().filter((card) => /[HS]/.test(card))).toEqual(["AS", "2S", "AH"]);
  follower.finishDraft();
  expect(follower.fault.value).toMatch(/24 is the most/);
  expect(follower.game.value).toBeUndefined();

  follower.enterDeal().play(["draw"]);
  follower.name("8H");
  expect([follower.fault.value, follower.tracked.value?.moves]).toEqual(["8H is already somewhere else.", []]);
});

test.each([1, 3])("at draw %i, advice leads to every card, and then the solution wins", async (draw) => {
  const follower = new Follower(4, { draw }).enterDeal();
  const kinds = new Set<string>();
  await follower.followAdvice(() => {
    kinds.add(follower.guide.guidance.value.kind);
    return follower.offer.tone === "bad" || kinds.has("won");
  });
  expect([...kinds]).toEqual(["advice", "solution", "won"]);
  expect(follower.other.status).toBe("won");
});

test.each([
  [1, "solution"],
  [33, "lost"],
])("with all of deal %i named but one card, the answer is: %s", async (deal, kind) => {
  const follower = new Follower(deal).enterDeal();
  const { faceDown, stock } = follower.other.position.cards;
  follower.correct();
  const spots = hiddenSpots(follower.other.view.known);
  follower.edit((draft) => ({ ...draft, cursor: spots[0] ?? draft.cursor }));
  for (const { pile, index } of spots.slice(0, -1))
    follower.name((pile === "stock" ? stock : faceDown[pile])?.[index] as Card);
  follower.finishDraft();
  await settled();
  expect(follower.guide.guidance.value.kind).toBe(kind);
});

test("undo forgets a card that was a slip, and going back keeps one that was seen", () => {
  const follower = new Follower(1, { draw: 3 }).enterDeal();
  const start = follower.view;
  follower.play(["AH-F"]);
  follower.name("2C");
  follower.undo();
  expect(follower.game.value?.question).toMatchObject({ moves: ["AH-F"], named: [] });
  follower.undo();
  expect([follower.view, follower.canUndo.value]).toEqual([start, false]);

  follower.make("AH-F", "draw").undo();
  expect(follower.game.value?.question?.named).toEqual(["3C", "JS"]);
  follower.keepUp();
  follower.goBack(2);
  expect(follower.view?.known.faceDown[6]?.at(-1)).toBe("KS");
  follower.play(["AH-F", "draw"]);
  expect(follower.game.value?.question).toBeUndefined();
  expect(follower.view).toEqual(follower.other.view);
});

test("a covered card that was skipped is asked for when it is uncovered", () => {
  const follower = new Follower(1, { draw: 3 }).enterDeal();
  follower.play(["draw"]);
  follower.skip(2);
  follower.name("7C");
  expect(follower.view?.known.waste).toEqual([null, null, "7C"]);
  follower.play(["7C-1"]);
  follower.name("JS");
  expect(follower.view?.known.waste).toEqual([null, "JS"]);
});

test("a table that is opened for correction keeps its moves unless it is changed", () => {
  const follower = new Follower(1).enterDeal().make("AH-F");
  follower.correct();
  follower.finishDraft();
  follower.setUp(completeRules({}), true);
  follower.dropDraft();
  expect(follower.tracked.value?.moves).toEqual(["AH-F"]);
  expect(draftPicture({ table: follower.other.view, isFreshDeal: false, cursor: { at: "end" } }).scene).toEqual(
    follower.other.table,
  );
});

test("the work survives a reload at any tap, and touches no other key", () => {
  const disk = new FakeDisk();
  new Headless(disk).begin("?deal=17");
  const own = { ...disk.items };
  const follower = new Follower(1, { draw: 3 }, disk);
  const expectKept = () => {
    const reloaded = new Follower(1, {}, new FakeDisk(disk.items));
    expect([reloaded.draft.value, reloaded.game.value]).toEqual([follower.draft.value, follower.game.value]);
  };
  follower.setUp(follower.other.rules, true);
  follower.name("8H");
  expectKept();
  follower.enterDeal().make("AH-F").play(["draw"], true);
  follower.name("3C");
  expectKept();
  expect(disk.items).toEqual({ ...own, "klondike.elsewhere": expect.any(String) as string });
});

test("a draft or a game that is replaced can be had back after a reload", () => {
  const disk = new FakeDisk();
  const first = new Follower(1, {}, disk).enterDeal().make("AH-F");
  const game = first.game.value;
  first.setUp(completeRules(), true);
  first.name("2C");
  const draft = first.draft.value;
  first.setUp(completeRules(), false);
  const second = new Follower(2, {}, disk).enterDeal();

  const reloaded = new Follower(1, {}, disk);
  expect(reloaded.aside.value).toEqual([game, draft]);
  for (const entered of reloaded.aside.value.toReversed()) reloaded.bringBack(entered);
  expect([reloaded.draft.value, reloaded.game.value]).toEqual([undefined, game]);
  expect(reloaded.aside.value).toEqual([draft, second.game.value]);
});

test("undo brings back a draft that has just been replaced, and leaves no copy aside", () => {
  const follower = new Follower(1);
  follower.setUp(completeRules(), true);
  follower.name("2C");
  const draft = follower.draft.value;
  follower.setUp(completeRules(), false);
  follower.undo();
  expect([follower.draft.value, follower.aside.value]).toEqual([draft, []]);
});

// Never edit this fixture: add one for each new version.
const stored = () => readFileSync(new URL("../fixtures/elsewhere-v1.json", import.meta.url), "utf8");

test("version 1 opens whole", () => {
  const disk = new FakeDisk({ "klondike.elsewhere": stored() });
  const follower = new Follower(1, {}, disk);
  expect(follower.tracked.value?.moves).toEqual(["AH-F", "8H-3"]);
  expect(follower.view?.known.stock.slice(0, 4)).toEqual(["3C", "JS", "7C", null]);
  expect(follower.game.value?.question).toEqual({ moves: ["KS-1"], named: [], isLook: false });
  expect(follower.draft.value).toMatchObject({ cursor: { at: "column", column: 1 }, table: { rules: { passes: 1 } } });
  expect(disk.troubles).toEqual([]);
});

test.each([
  ["damaged", (text: string) => text.replace('"AH-F"', '"KC-F"'), 1],
  ["later-version", (text: string) => text.replace(/"version": ?1/, '"version": 2'), 0],
])("what is %s is reported, and kept", (kind, spoil, setAside) => {
  const text = spoil(stored());
  const disk = new FakeDisk({ "klondike.elsewhere": text });
  new Follower(1, {}, disk).enterDeal();
  expect(disk.troubles).toEqual([{ kind, name: "elsewhere" }]);
  expect(Object.values(disk.items)).toContain(text);
  expect(Object.keys(disk.items)).toHaveLength(1 + setAside);
});

test("a backup carries the table to a device that has none, and replaces no other", async () => {
  const withTable = (card: Card) => {
    const disk = new FakeDisk();
    const elsewhere = new Elsewhere(disk, analyst);
    elsewhere.setUp(completeRules(), true);
    elsewhere.name(card);
    return disk;
  };
  const tableOn = (disk: FakeDisk) => disk.items["klondike.elsewhere"];
  const [first, second, blank] = [withTable("8H"), withTable("KC"), new FakeDisk()];
  const [backup, own] = [new Headless(first).store.export(), tableOn(second)];
  await new Headless(blank).import(backup);
  await new Headless(second).import(backup);
  expect([tableOn(blank), tableOn(second)]).toEqual([tableOn(first), own]);
});
