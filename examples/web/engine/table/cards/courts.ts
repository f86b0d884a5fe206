// The court cards' portraits, in a box 100 wide and 100 high. The robe takes the suit's colour.

import type { Suit } from "klondike-engine";
import { pip } from "./glyphs";

const GOLD = "#e9b23c";
const SKIN = "#f8d9b8";
const INK = "#2b2530";
const ERMINE = "#fffaf0";

const shape = (fill: string, path: string): string => `<path fill="${fill}" d="${path}"/>`;
const line = (path: string): string => `<path fill="none" d="${path}"/>`;
const dot = (fill: string, x: number, y: number, radius: number): string =>
  `<circle fill="${fill}" cx="${x}" cy="${y}" r="${radius}"/>`;

const ROBE = shape("currentColor", "M8 100c0-19 12-28 30-32h24c18 4 30 13 30 32z");
const HEAD = shape(SKIN, "M35 30h30v16c0 11-7 18-15 18s-15-7-15-18z");
const NECK = shape(SKIN, "M44 58h12v10l7 2-13 13-13-13 7-2z");
const FEATURES = dot(INK, 43.5, 43, 1.1) + dot(INK, 56.5, 43, 1.1) + line("M50 44l-1.5 6h3");

const KING = [
  shape("#cfd3dc", "M33 29c-6 10-8 22-5 33h44c3-11 1-23-5-33z"),
  ROBE,
  shape(ERMINE, "M22 75l16-8h24l16 8-17 25H39z"),
  shape(GOLD, "M43 76h14v24H43z"),
  line("M35 76v4m6 7v4m24-15v4m-6 7v4"),
  HEAD,
  shape("#e8eaef", "M35 47c3 6 8 6 15 4 7 2 12 2 15-4 3 16-4 28-15 35-11-7-18-19-15-35z"),
  line("M41 58q6 0 9-4 3 4 9 4m-12 3h6M40 39h6m8 0h6"),
  FEATURES,
  shape(GOLD, "M32 33 27 9l13 10L50 4l10 15L73 9l-5 24z"),
  line("M31 27h38"),
  dot("currentColor", 50, 20, 2.6),
];

const QUEEN = [
  shape("#a8582c", "M50 22c-18 0-22 14-22 28 0 10-7 14-5 26h54c2-12-5-16-5-26 0-14-4-28-22-28z"),
  ROBE,
  shape(GOLD, "M29 71l9-3h24l9 3-21 22z"),
  NECK,
  HEAD,
  shape("#a8582c", "M33 44c1-10 3-16 17-17 14 1 16 7 17 17-8-2-14-6-17-12-3 6-9 10-17 12z"),
  FEATURES,
  `<path fill="#c8323c" stroke="none" d="M45.5 55q4.5-2 9 0-4.5 5-9 0"/>`,
  shape(GOLD, "M35 28l-5-15 12 7 8-12 8 12 12-7-5 15q-15-4-30 0z"),
  dot(ERMINE, 30, 12, 2.6) + dot(ERMINE, 50, 7, 2.8) + dot(ERMINE, 70, 12, 2.6),
  dot("currentColor", 50, 75, 2.4),
];

const JACK = [
  shape(GOLD, "M33 30c-4 9-5 18-4 27q5 4 10 1h22q5 3 10-1c1-9 0-18-4-27z"),
  ROBE,
  NECK,
  shape(GOLD, "M46 78h8v22h-8z"),
  shape(ERMINE, "M41 65l9 11-10 8-9-13zm18 0-9 11 10 8 9-13z"),
  HEAD,
  FEATURES,
  line("M45.5 55q4.5 3 9 0"),
  shape(ERMINE, "M58 24C60 11 71 4 86 5c-3 12-12 19-28 19z"),
  shape("currentColor", "M33 33C20 28 27 15 46 14c17-1 29 7 22 19z"),
  shape(GOLD, "M32 30h37v6H32z"),
];

const PORTRAITS = { J: JACK, Q: QUEEN, K: KING };

export function portrait(rank: keyof typeof PORTRAITS, suit: Suit): string {
  const badges = pip(suit, 23, 90, 13, ERMINE) + pip(suit, 77, 90, 13, ERMINE);
  return `<g stroke="${INK}" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
    ${PORTRAITS[rank].join("")}</g>${badges}`;
}
