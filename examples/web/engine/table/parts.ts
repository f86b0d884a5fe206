// What the browser game takes from the table, as `#table`. The package itself publishes only the element.

export { cardName, rankOf, SUIT_NAMES, suitOf } from "./cards/card";
export { face } from "./cards/face";
export { pip } from "./cards/glyphs";
export { prefersStillness } from "./dom";
export { type Frame, framesOf, playFrames } from "./frames";
export type { Point } from "./layout";
export type { Marks } from "./marks";
export { byPile, COLUMNS, FOUNDATIONS, isColumn, isFoundation, pileName, PILES, placeOf } from "./piles";
export type { Place, Scene } from "./piles";
export { type Player, viewPlayer } from "./player";
export { BACKS, type Look, Table, type TableProps } from "./table";
export { judgeTaps } from "./touch/taps";
export { noteDeparture, watchArrivals } from "./touch/targets";
export { CARD_CODE, eventsText, marksOf, pickedUpText, spoken } from "./words";
