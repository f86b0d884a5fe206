// Where everything goes, in pixels. It touches no DOM.

import type { Card, Pile } from "klondike-engine";
import { headShare, indexShare } from "./cards/face";
import { clamp, type Grid, gridFor, type Room, type Size } from "./grid";
import { byPile, COLUMNS, FOUNDATIONS, isColumn, type Scene } from "./piles";

export interface Point {
  x: number;
  y: number;
}

export interface Layout extends Pick<Grid, "card" | "faceStyle"> {
  /** Larger than the room only if a column can neither close up nor shrink any further. */
  extent: Size;
  /** The top left corner of each empty pile, */
  bases: Record<Pile, Point>;
  /** and of each card, the deepest first. */
  spots: Record<Pile, Point[]>;
}

/** The columns' numbers go in this much room above them. */
const NUMBERS_PX = 17;

function basesOf({ arrangement, card, lanes, pitch, margin, left, top, isStockOnLeft }: Grid): Record<Pile, Point> {
  const at = (lane: number, y: number): Point => ({ x: Math.round(left + lane * pitch), y: Math.round(y) });
  const fromStock = (lane: number): number => (isStockOnLeft ? lane : lanes - 1 - lane);
  const row = card.height + 1.4 * margin;
  if (arrangement === "beside") {
    const y = Math.max(top, NUMBERS_PX);
    return byPile((pile) => {
      const foundation = FOUNDATIONS.indexOf(pile);
      if (isColumn(pile)) return at(COLUMNS.indexOf(pile) + (isStockOnLeft ? 1.15 : 2.15), y);
      if (foundation < 0) return at(fromStock(0), pile === "stock" ? y : y + row);
      return at((isStockOnLeft ? lanes - 2 : 0) + (foundation % 2), y + Math.floor(foundation / 2) * row);
    });
  }
  const stockY = arrangement === "stacked" ? top + row : top;
  return byPile((pile) => {
    const foundation = FOUNDATIONS.indexOf(pile);
    if (isColumn(pile)) return at(COLUMNS.indexOf(pile), stockY + Math.max(row, card.height + NUMBERS_PX));
    return foundation < 0
      ? at(fromStock(pile === "stock" ? 0 : 1), stockY)
      : at(foundation + (isStockOnLeft ? 3 : 0), top);
  });
}

/** How much of a covered card shows, as a share of its height: in a column with no room to spare, and with plenty. */
function stripOf(card: Card | null, { faceStyle, tallness }: Grid): { tight: number; loose: number } {
  if (!card) return { tight: 0.045, loose: 0.13 + 0.22 * tallness };
  return { tight: indexShare(faceStyle), loose: headShare(faceStyle) };
}

/** A column closes up to end above `floor`, but never so far as to hide an index. */
function columnSpots(cards: (Card | null)[], base: Point, grid: Grid, floor: number): Point[] {
  const { height } = grid.card;
  const strips = cards.map((each) => stripOf(each, grid));
  const length = (kind: "tight" | "loose"): number => strips.slice(0, -1).reduce((sum, strip) => sum + strip[kind], 0);
  const spare = (floor - base.y) / height - 1 - length("tight");
  const looseness = clamp(spare / (length("loose") - length("tight") || 1), 0, 1);
  let y = base.y;
  return strips.map(({ tight, loose }) => {
    const spot = { x: base.x, y: Math.floor(y) };
    y += height * (tight + looseness * (loose - tight));
    return spot;
  });
}

function wasteSpots({ piles, fan }: Scene, base: Point, grid: Grid, floor: number): Point[] {
  const { card, faceStyle } = grid;
  const overlaps = Math.max(fan - 1, 0);
  const places = piles.waste.map((_, index) => Math.max(index - (piles.waste.length - 1 - overlaps), 0));
  if (grid.arrangement === "beside") {
    const spare = (floor - base.y) / card.height - 1;
    const step = card.height * clamp(spare / (overlaps || 1), indexShare(faceStyle), headShare(faceStyle));
    return places.map((place) => ({ x: base.x, y: Math.floor(base.y + place * step) }));
  }
  const step = card.width / 2;
  const start = base.x - (grid.isStockOnLeft ? 0 : overlaps * step);
  return places.map((place) => ({ x: Math.round(start + place * step), y: base.y }));
}

/** For the rare column that is longer still, the cards shrink by these steps. */
const SHRINKING = { step: 0.05, least: 0.7 };

export function layOut(scene: Scene, room: Room): Layout {
  const usual = Math.min(room.zoom, 1);
  for (let zoom = room.zoom; zoom > usual * SHRINKING.least - 0.01; zoom -= SHRINKING.step) {
    // The cards don't change size for a notice.
    const bare = atZoom(scene, { ...room, zoom, covered: 0 });
    if (bare.extent.height <= room.height) return room.covered ? atZoom(scene, { ...room, zoom }) : bare;
  }
  return atZoom(scene, { ...room, zoom: usual });
}

function atZoom(scene: Scene, room: Room): Layout {
  const grid = gridFor(room, scene.draw);
  const { card, faceStyle, margin } = grid;
  const bases = basesOf(grid);
  const foot = room.covered + room.tray;
  const floor = room.height - foot - margin / 2;
  const spots = byPile((pile) => {
    const cards = scene.piles[pile];
    if (isColumn(pile)) return columnSpots(cards, bases[pile], grid, floor);
    return pile === "waste" ? wasteSpots(scene, bases.waste, grid, floor) : cards.map(() => bases[pile]);
  });
  const bottom = (pile: Pile): number => (spots[pile].at(-1) ?? bases[pile]).y + card.height;
  const height = Math.max(room.height, bottom("waste"), ...COLUMNS.map((pile) => bottom(pile) + foot));
  return { card, faceStyle, extent: { width: grid.width, height }, bases, spots };
}

/** Where a pile's top card is, or would be. */
export function topOf(layout: Layout, pile: Pile): Point {
  return layout.spots[pile].at(-1) ?? layout.bases[pile];
}
