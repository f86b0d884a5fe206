// A card's face as SVG, 100 wide. Its top strip alone says which card it is.

import type { Card, Rank } from "klondike-engine";
import { rankOf, suitOf } from "./card";
import { portrait } from "./courts";
import { pip, rankGlyph } from "./glyphs";

/** The heights of a face and of its index, which is the rank and the suit at its top. */
export interface FaceStyle {
  index: number;
  height: number;
}

/** Small cards need a bold index. A fanned card has room for no more than that. */
export const INDEX = { fine: 21, bold: 30, largest: 42 };
/** A larger index leaves room for one pip only. */
const ALL_PIPS_UP_TO = 26;

const headOf = ({ index, height }: FaceStyle): number => Math.min(1.8 * index, index + 24) + (height - 140) / 2;
/** The share of a card's height that its index needs. */
export const indexShare = ({ index, height }: FaceStyle): number => (index + 9) / height;
/** And the share above its picture. */
export const headShare = (style: FaceStyle): number => headOf(style) / style.height;
const INDEX_TOP = 6.5;

type Place = readonly [x: number, y: number];
const pairs = (...rows: number[]): Place[] =>
  rows.flatMap((y): Place[] => [
    [26, y],
    [74, y],
  ]);
const middle = (...rows: number[]): Place[] => rows.map((y): Place => [50, y]);

const PIP_PLACES: Partial<Record<Rank, Place[]>> = {
  2: middle(60, 112),
  3: middle(54, 86, 118),
  4: pairs(60, 112),
  5: [...pairs(56, 116), ...middle(86)],
  6: pairs(54, 86, 118),
  7: [...pairs(54, 86, 118), ...middle(70)],
  8: [...pairs(54, 86, 118), ...middle(70, 102)],
  9: [...pairs(50, 74, 98, 122), ...middle(86)],
  T: [...pairs(50, 74, 98, 122), ...middle(62, 110)],
};

function body(card: Card, { index, height }: FaceStyle): string {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const isFine = index <= ALL_PIPS_UP_TO;
  const room = height - headOf({ index, height });
  if (rank === "J" || rank === "Q" || rank === "K") {
    const size = isFine ? 100 : Math.min(room + 2, 96);
    const place = `translate(${50 - size / 2} ${height - size - (isFine ? 5 : 0.5)}) scale(${size / 100})`;
    return `<g transform="${place}">${portrait(rank, suit)}</g>`;
  }
  const places = isFine ? PIP_PLACES[rank] : undefined;
  if (!places) return pip(suit, 50, height - room / 2 - 4, Math.min(room - 14, 66));
  return places.map(([x, y]) => pip(suit, x, (y * height) / 140, places.length > 8 ? 20.5 : 24.5)).join("");
}

/** Only the left edge of a fanned card shows, so its suit goes under its rank. */
export function face(card: Card, style: FaceStyle = { index: INDEX.bold, height: 140 }, isFanned = false): string {
  const suit = suitOf(card);
  const index = isFanned ? Math.min(style.index, INDEX.bold) : style.index;
  const pipSize = Math.min(index + 4, 38);
  const rest = isFanned
    ? pip(suit, 9 + 0.4 * index, INDEX_TOP + 12 + 1.5 * index, pipSize)
    : pip(suit, 92 - pipSize / 2, INDEX_TOP + index / 2, pipSize) + body(card, style);
  const rank = rankGlyph(rankOf(card), 9, INDEX_TOP, index);
  return `<svg viewBox="0 0 100 ${style.height}" class="suit-${suit}">${rank}${rest}</svg>`;
}
