// How large the cards are, and how the piles are arranged, in a room of a given size.

import { type FaceStyle, INDEX } from "./cards/face";

export interface Size {
  width: number;
  height: number;
}

/** The side that the stock is on. With `auto`, it is under the right thumb on an upright phone, and otherwise on the left. */
export type Hand = "auto" | "left" | "right";

export interface Room extends Size {
  zoom: number;
  hand: Hand;
  /** It decides an `auto` hand, so that the stock stays put when a pane narrows the table. */
  windowWidth: number;
  /** How much of the bottom a notice covers. Piles close up to stay clear of it. */
  covered: number;
  /** How much the tray takes, above that. The cards shrink for it, if they must. */
  tray: number;
}

const ASPECT = 1.4;
const WIDEST_CARD = 168;
const NARROWEST_CARD = 24;
const ALL_PIPS_FROM = 78;
/** Larger cards may take this much more of the height than usual. */
const MOST_GROWTH = 1.25;
const WIDE_FROM = 500;
const SHORT_BELOW = 520;
/** Two lanes hold a fan of this many cards. */
const SHORT_FAN = 3;

/**
 * The stock and foundations go above the columns, or beside them where height is short. A long fan of the waste needs
 * a row to itself, or the side of the table. Each leaves room for a run of ten cards or more.
 */
const ARRANGEMENTS = {
  above: { lanes: 7, cardsHigh: 4.6 },
  stacked: { lanes: 7, cardsHigh: 5.75 },
  beside: { lanes: 10.3, cardsHigh: 3.95 },
};
type Arrangement = keyof typeof ARRANGEMENTS;

export interface Grid {
  arrangement: Arrangement;
  lanes: number;
  card: Size;
  faceStyle: FaceStyle;
  isStockOnLeft: boolean;
  /** From 0, where there is no height to spare, to 1 on a tall phone. It makes cards taller, and columns looser. */
  tallness: number;
  /** From one column to the next. */
  pitch: number;
  margin: number;
  top: number;
  left: number;
  width: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

function fittingWidth(room: Room, arrangement: Arrangement, growth = 1): number {
  const { lanes, cardsHigh } = ARRANGEMENTS[arrangement];
  return Math.min(room.width / (lanes * 1.07 + 0.07), growth * Math.min(room.height / cardsHigh / ASPECT, WIDEST_CARD));
}

function arrangementFor(room: Room, draw: number): Arrangement {
  const usual = draw > SHORT_FAN ? "stacked" : "above";
  const mayGoBeside = room.height < SHORT_BELOW || usual === "stacked";
  return mayGoBeside && fittingWidth(room, "beside") > 1.12 * fittingWidth(room, usual) ? "beside" : usual;
}

export function gridFor(room: Room, draw: number): Grid {
  const arrangement = arrangementFor(room, draw);
  const { lanes, cardsHigh } = ARRANGEMENTS[arrangement];
  const usual = Math.max(fittingWidth(room, arrangement), NARROWEST_CARD);
  const wanted = Math.max(usual * room.zoom, NARROWEST_CARD);
  const given = clamp(fittingWidth(room, arrangement, MOST_GROWTH), NARROWEST_CARD, wanted);
  const cardWidth = Math.floor(given);
  // The table never grows past its room, so what the cards can't have of a zoom goes to their ranks and suits.
  const index = ((Math.min(usual, wanted) < ALL_PIPS_FROM ? INDEX.bold : INDEX.fine) * wanted) / given;

  // In card widths, after the longest column and a notice.
  const spareHeight = Math.max(room.height / usual - cardsHigh * ASPECT - 2.4, 0);
  const tallness = Math.min(spareHeight / 4, 1);
  const faceStyle = {
    index: Math.round(Math.min(index, INDEX.largest)),
    height: 100 * ASPECT + 5 * Math.round(4 * tallness),
  };

  const gap = clamp((room.width - lanes * cardWidth) / (lanes + 1), 0.07 * cardWidth, 0.24 * cardWidth);
  const used = lanes * (cardWidth + gap) - gap;
  const width = Math.max(room.width, Math.floor(used + 2 * gap));
  const margin = Math.round(0.14 * cardWidth);
  return {
    arrangement,
    lanes,
    card: { width: cardWidth, height: Math.round((cardWidth * faceStyle.height) / 100) },
    faceStyle,
    isStockOnLeft: room.hand === "auto" ? room.windowWidth >= WIDE_FROM : room.hand === "left",
    tallness,
    pitch: cardWidth + gap,
    margin,
    // Down towards the thumb.
    top: margin + 0.4 * spareHeight * usual,
    left: (width - used) / 2,
    width,
  };
}
