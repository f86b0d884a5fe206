import { type Card, Game } from "klondike-engine";
import { playOut } from "klondike-engine/analysis";
import { expect, test, vi } from "vitest";
import { framesOf } from "../../engine/table/frames";
import { Playback } from "../../src/game/playback";
import { stateOf } from "../../src/game/state";
import { matchToScene } from "../../engine/table/match";
import { byPile, PILES } from "../../engine/table/piles";

test.each([1, 3])("an action's frames are the tables after each of its moves, at draw %i", (draw) => {
  const [whole, stepped] = [Game.fromDeal(1, { draw }), Game.fromDeal(1, { draw })];
  const { moves } = playOut(whole.position, "priority");
  const frames = framesOf(whole.table, whole.playAll(moves), whole.table);
  const tables = moves.map((move) => {
    stepped.play(move);
    return stepped.table.piles;
  });
  expect(frames.map(({ table }) => table.piles)).toEqual(tables);
});

test("no drawn card is lost, doubled or turned into another, in play or in undoing it", () => {
  const game = Game.fromDeal(4, { draw: 3 });
  const { moves } = playOut(game.position, "priority");
  let sprites = byPile((pile) => game.table.piles[pile].map((card): { card: Card | null } => ({ card })));
  const follow = () => {
    const { table } = game;
    sprites = matchToScene(sprites, table);
    expect(new Set(Object.values(sprites).flat()).size).toBe(52);
    for (const pile of PILES) {
      for (const [index, sprite] of sprites[pile].entries()) {
        const card = table.piles[pile][index] ?? null;
        if (card && sprite.card) expect(sprite.card).toBe(card);
        sprite.card = card;
      }
    }
  };
  for (const move of moves) {
    game.play(move);
    follow();
  }
  while (game.canUndo) {
    game.undo();
    follow();
  }
});

test("input catches the picture up with the game at once", () => {
  vi.useFakeTimers();
  const game = Game.fromDeal(1);
  const playback = new Playback(stateOf(game, { dealtAt: 0, day: null }, false, []), () => false);
  playback.show(stateOf(game, { dealtAt: 0, day: null }, false, game.playAll(["draw", "draw", "draw"])));
  expect(playback.shown.value.table.piles.waste).toEqual(["3C"]);
  playback.skipToEnd();
  vi.runAllTimers();
  expect(playback.shown.value).toMatchObject({ table: game.table, isLast: true });
  vi.useRealTimers();
});

test("coming back from a review does not play the game's last action again", () => {
  const game = Game.fromDeal(1);
  const start = stateOf(game, { dealtAt: 0, day: null }, false, []);
  const playback = new Playback(start, () => true);
  const end = stateOf(game, { dealtAt: 0, day: null }, false, game.playAll(playOut(game.position, "priority").moves));
  for (const showing of [end, start, end]) playback.show(showing);
  expect(playback.shown.value).toMatchObject({ table: end.table, events: [] });
});
