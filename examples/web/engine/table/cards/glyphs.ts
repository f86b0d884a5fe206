// Ranks and suits are paths, not text, so that they look the same whatever fonts a device has.

import type { Rank, Suit } from "klondike-engine";

/** Strokes in a box about 20 wide and 28 high. */
const RANK_STROKES: Record<Rank, string> = {
  A: "M1 28 11 0l10 28M4.5 19.5h13",
  2: "M2 7C2 2.5 5.5 0 10 0s8 3 8 7.5C18 14 6 19 2 28h17",
  3: "M2.5 0H17L8.5 11c6-.5 10 3 10 8.5S14.5 28 9.5 28C6 28 3 26.5 1.5 23.5",
  4: "M15 28V0L1 20h19.5",
  5: "M17 0H4.5L3 12.5C5 11 7.5 10.3 10 10.3c5 0 8.5 3.7 8.5 8.7s-4 9-9 9C6 28 3 26.5 1.5 23.5",
  6: "M15.5 .5C7-1.5 1.5 7 1.5 19.5a8.5 8.5 0 0 0 17 0 8.5 8.5 0 0 0-17 0",
  7: "M1.5 0h17C12 8 8.5 17 7.5 28",
  8: "M10 12.6A7 6.3 0 0 0 10 0a7 6.3 0 0 0 0 12.6A8.5 7.7 0 0 1 10 28a8.5 7.7 0 0 1 0-15.4",
  9: "M4.5 27.5c8.5 2 14-6.5 14-19a8.5 8.5 0 0 0-17 0 8.5 8.5 0 0 0 17 0",
  T: "M0 3.5 4 0v28M20 0c-5 0-7.5 5-7.5 14S15 28 20 28s7.5-5 7.5-14S25 0 20 0",
  J: "M16 0v20c0 5-2.5 8-7 8s-7-2.5-7-7",
  Q: "M11 0C4.5 0 1 5.5 1 14s3.5 14 10 14 10-5.5 10-14S17.5 0 11 0m2 20 9 9.5",
  K: "M2 0v28M18.5 0 2 17.5m6.5-6L20 28",
};

/** Shapes in a box 100 wide and high, around the origin. */
const SUIT_SHAPES: Record<Suit, string> = {
  C: "M0-50a23 23 0 0 1 18 37.3A23 23 0 1 1 5 19c1 14 5 23 14 31h-38c9-8 13-17 14-31a23 23 0 1 1-13-31.7A23 23 0 0 1 0-50",
  D: "M0-52Q18-23 41 0 18 23 0 52-18 23-41 0-18-23 0-52",
  H: "M0 49C-14 27-48 6-48-21c0-16 11-26 24-26 11 0 20 7 24 19 4-12 13-19 24-19 13 0 24 10 24 26C48 6 14 27 0 49",
  S: "M0-52C13-30 45-14 45 11c0 13-9 21-20 21-9 0-16-4-20-11 1 12 5 22 14 29h-38c9-7 13-17 14-29-4 7-11 11-20 11-11 0-20-8-20-21 0-25 32-41 45-63",
};

/** A rank with its top left corner at the given point. */
export function rankGlyph(rank: Rank, x: number, y: number, height: number): string {
  return `<path d="${RANK_STROKES[rank]}" transform="translate(${x} ${y}) scale(${height / 28})"
    fill="none" stroke="currentColor" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>`;
}

/** A suit's pip, centred on the given point. */
export function pip(suit: Suit, x: number, y: number, size: number, fill = "currentColor"): string {
  return `<path d="${SUIT_SHAPES[suit]}" transform="translate(${x} ${y}) scale(${size / 100})" fill="${fill}"/>`;
}
