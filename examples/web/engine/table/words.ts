// Moves and events in words. Cards stay as their codes, to be drawn or spoken by whoever shows the text.

import { type Card, type GameEvent, type Move, type Moves, movesText, type Pile, placingOf } from "klondike-engine";
import { cardName } from "./cards/card";
import type { Marks } from "./marks";
import { pileName } from "./piles";

export const CARD_CODE = /\b([A2-9TJQK][CDHS])\b/g;

export const spoken = (text: string): string => text.replace(CARD_CODE, (card) => cardName(card as Card));

export const sentence = (text: string): string =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

export function pickedUpText(card: Card, destinations: readonly Pile[]): string {
  const places = destinations.map(pileName).join(" or ");
  return `Picked up ${card}. It can go ${places ? `to ${places}` : "nowhere"}.`;
}

export function marksOf(move: Move | undefined): Marks {
  const arrow = move && placingOf(move);
  if (!arrow) return move ? { piles: ["stock"] } : {};
  return { cards: [arrow.card], piles: [arrow.to], arrow };
}

/** A hint's next move, and the card that it is about, which may still be in the stock. */
export function hintMarks(moves: Moves): Marks {
  const [next, last] = [marksOf(moves[0]), marksOf(moves.at(-1))];
  return moves.length > 0 ? { ...next, cards: [...(next.cards ?? []), ...(last.cards ?? [])] } : {};
}

function eventText(event: GameEvent): string | undefined {
  if (event.type === "turned-up") return `turned up ${event.card}`;
  if (event.type !== "moved") return undefined;
  if (event.move === "draw") return `drew ${event.cards.at(-1)}`;
  const others = event.cards.length - 1;
  const company = others > 0 && event.move !== "redeal" ? ` with ${others} card${others > 1 ? "s" : ""}` : "";
  return movesText([event.move]) + company;
}

/** What an action did, for a screen reader. */
export function eventsText(events: readonly GameEvent[]): string {
  const said = events.flatMap((event) => eventText(event) ?? []);
  const brief = said.length > 6 ? [...said.slice(0, 5), "and more"] : said;
  return brief.map(sentence).join(" ");
}
