import { Game } from "klondike-engine";
import { describe, expect, test } from "vitest";
import { indexShare } from "../../engine/table/cards/face";
import { dropTarget } from "../../engine/table/drop";
import { gridFor, type Room } from "../../engine/table/grid";
import { layOut, topOf } from "../../engine/table/layout";
import { arrowStart } from "../../engine/table/marks";
import { FOUNDATIONS, PILES } from "../../engine/table/piles";
import { outOfSight } from "../../engine/table/tray";
import { LONGEST_COLUMN, roomOf, sceneOf } from "../support/scenes";

const sceneAt = (draw: number) =>
  sceneOf({ stock: "?? ??", waste: "2C 3C 4C 5C 6C 7C 8C", "column-7": LONGEST_COLUMN }, draw);
const ROOMS = [
  [320, 400],
  [390, 560],
  [520, 290],
  [690, 315],
  [820, 1000],
  [1366, 640],
  [2560, 1300],
] as const;

const TABLES = ROOMS.flatMap((room) => [3, 7].map((draw) => [...room, draw] as const));

describe.each(TABLES)("a table of %i by %i at draw %i", (width, height, draw) => {
  const scene = sceneAt(draw);
  const rooms = [0.6, 1, 1.6].flatMap((zoom) =>
    (["left", "right"] as const).map((hand) => roomOf(width, height, { zoom, hand })),
  );

  test("needs no scrolling, at any size of card", () => {
    for (const room of rooms) expect(layOut(scene, room).extent).toEqual({ width, height });
  });

  test("makes the ranks larger, where it cannot make the cards so", () => {
    const [usual = 0, large] = [1, 1.4].map((zoom) => {
      const { card, faceStyle } = layOut(sceneOf({}, draw), roomOf(width, height, { zoom }));
      return card.width * faceStyle.index;
    });
    expect(large).toBeGreaterThan(1.35 * usual);
  });

  test("shows the index of every card that a draw turns", () => {
    for (const room of rooms) {
      const { card, faceStyle, spots } = layOut(scene, room);
      spots.waste.slice(-draw).reduce((under, over) => {
        const isClear =
          over.x - under.x + 1 >= card.width / 2 || over.y - under.y + 1 > indexShare(faceStyle) * card.height;
        expect(isClear).toBe(true);
        return over;
      });
    }
  });

  test("keeps every card within reach", () => {
    for (const room of rooms) {
      const { card, extent, spots, bases } = layOut(scene, room);
      for (const { x, y } of [...Object.values(bases), ...Object.values(spots).flat()]) {
        expect(Math.min(x, y, extent.width - x - card.width, extent.height - y - card.height)).toBeGreaterThanOrEqual(
          0,
        );
      }
    }
  });

  test("shows the index of every card in the longest column", () => {
    for (const room of rooms) {
      const { card, faceStyle, spots } = layOut(scene, room);
      const tops = spots["column-7"].slice(6).map(({ y }) => y);
      const steps = tops.slice(1).map((y, index) => y - (tops[index] ?? 0));
      expect(Math.min(...steps) + 1).toBeGreaterThan(indexShare(faceStyle) * card.height);
    }
  });

  test("lets no pile cover the stock, the waste or a foundation", () => {
    for (const room of rooms) {
      const layout = layOut(scene, room);
      for (const pile of ["stock", "waste", ...FOUNDATIONS] as const) {
        const { x, y } = topOf(layout, pile);
        const others = PILES.filter((other) => other !== pile).map((other) => layout.bases[other]);
        const overlapping = others.filter(
          (base) => Math.abs(base.x - x) < layout.card.width && Math.abs(base.y - y) < layout.card.height,
        );
        expect(overlapping).toEqual([]);
      }
    }
  });
});

test("the stock is on the left unless the table is an upright phone's, or the player has chosen", () => {
  const isOnLeft = (room: Room) => layOut(sceneAt(1), room).bases.stock.x < room.width / 2;
  const rooms = [
    roomOf(390, 560),
    roomOf(1366, 640),
    roomOf(390, 560, { hand: "left" }),
    roomOf(1366, 640, { hand: "right" }),
  ];
  expect(rooms.map(isOnLeft)).toEqual([false, true, true, false]);
});

test.each([560, 740])("a new deal reaches past the middle of an upright phone %i high", (height) => {
  const layout = layOut(Game.fromDeal(1).table, roomOf(390, height));
  expect(topOf(layout, "column-7").y + layout.card.height).toBeGreaterThan(0.58 * height);
});

test("a marked card is out of sight if it is under the waste's fan, or is nowhere", () => {
  expect(outOfSight(sceneAt(3), { cards: ["5C", "6C", "KS"], outlined: ["9D"] })).toEqual([
    { card: "5C", pile: "waste", isLit: true },
    { card: "9D", pile: "stock", isLit: false },
  ]);
});

describe.each([roomOf(1366, 640), roomOf(390, 560)])("a drop, $width wide", (room) => {
  const layout = layOut(sceneAt(1), room);
  const near = (pile: (typeof PILES)[number], across: number, down = 0) => ({
    x: layout.bases[pile].x + across * layout.card.width,
    y: layout.bases[pile].y + down * layout.card.height,
  });

  test("forgives a near miss, even one that is mostly on another pile", () => {
    expect(dropTarget(layout, near("column-3", 0.68), "column-7", ["column-3"])).toBe("column-3");
  });

  test("squarely on a column that cannot take the card goes back", () => {
    expect(dropTarget(layout, near("column-2", 0.1), "column-7", ["column-3"])).toBeUndefined();
  });

  test("takes the nearer of two destinations", () => {
    expect(dropTarget(layout, near("column-3", 0.68), "column-7", ["column-3", "column-4"])).toBe("column-4");
  });

  test("counts anywhere down a column", () => {
    expect(dropTarget(layout, near("column-3", 0, 2.5), "column-7", ["column-3"])).toBe("column-3");
  });

  test("on any foundation goes to the card's own", () => {
    expect(dropTarget(layout, near("foundation-S", 0), "waste", ["foundation-D"])).toBe("foundation-D");
  });

  test("far from any destination, or back where it began, is no move", () => {
    expect(dropTarget(layout, near("column-1", 0), "column-7", ["column-3"])).toBeUndefined();
    expect(dropTarget(layout, near("column-4", -0.4), "column-4", ["column-3"])).toBeUndefined();
  });
});

test("a pane beside the table does not send the stock to the other side", () => {
  const rooms = [roomOf(780, 360), roomOf(490, 390, { windowWidth: 844 }), roomOf(390, 560)];
  expect(rooms.map((room) => gridFor(room, 1).isStockOnLeft)).toEqual([true, true, false]);
});

test("an arrow starts at the edge of its card that faces the target", () => {
  const towards = (x: number, y: number) => arrowStart({ x: 100, y: 100 }, { width: 50, height: 70 }, { x, y }, false);
  expect([towards(0, 0).y, towards(0, 150).x, towards(300, 150).x]).toEqual([100, 100, 150]);
});
