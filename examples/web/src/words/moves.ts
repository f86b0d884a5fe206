// Moves and events in words. Cards stay as their codes, to be drawn or spoken by whoever shows the text.

import { type Card, type GameEvent, type Move, movesText, placingOf } from "klondike-engine";
import { cardName } from "../cards/card";
import type { Marks } from "../table/marks";
import { capitalised, counted } from "./format";

export const CARD_CODE = /\b([A2-9TJQK][CDHS])\b/g;

export const spoken = (text: string): string => text.replace(CARD_CODE, (card) => cardName(card as Card));

export function marksOf(move: Move | undefined): Marks {
  const arrow = move && placingOf(move);
  if (!arrow) return move ? { piles: ["stock"] } : {};
  return { cards: [arrow.card], piles: [arrow.to], arrow };
}

function eventText(event: GameEvent): string | undefined {
  if (event.type === "turned-up") return `turned up ${event.card}`;
  if (event.type !== "moved") return undefined;
  if (event.move === "draw") return `drew ${event.cards.at(-1)}`;
  const others = event.cards.length - 1;
  return movesText([event.move]) + (others > 0 && event.move !== "redeal" ? ` with ${counted(others, "card")}` : "");
}

/** What an action did, for a screen reader. */
export function eventsText(events: readonly GameEvent[]): string {
  const said = events.flatMap((event) => eventText(event) ?? []);
  const brief = said.length > 6 ? [...said.slice(0, 5), "and more"] : said;
  return brief.map((text) => `${capitalised(text)}.`).join(" ");
}
