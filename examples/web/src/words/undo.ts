import type { GameEvent } from "klondike-engine";
import { pileName } from "#table";

const MOST_CARDS_NAMED = 4;

/** What an undo did, for a screen reader. */
export function undoneText(events: readonly GameEvent[]): string {
  const moves = events.flatMap((event) => {
    if (event.type !== "moved") return [];
    const place = pileName(event.to).replace(/^(?!column)/, "the ");
    return `${event.move === "redeal" ? "the stock" : event.cards[0]} back to ${place}`;
  });
  return `Undone: ${moves.slice(0, MOST_CARDS_NAMED).join(", ")}${moves.length > MOST_CARDS_NAMED ? ", and more" : ""}.`;
}
