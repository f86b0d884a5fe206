import { cardName, pip, rankOf, suitOf } from "#table";
import type { Card } from "klondike-engine";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DECK } from "./scenes";

interface CardPickerProps {
  choices: readonly Card[];
  /** Whether it shares its pane with other controls, and so must be less tall. */
  isLow?: boolean;
  /** It hears of the cards that are not among the choices too, so that it can say why not. */
  onPick: (card: Card) => void;
}

/** A card can also be typed, as `7h`, `10d` or `td`. */
function useTypedCards(onPick: (card: Card) => void): void {
  const last = useRef("");
  // A quick typist is not waiting for the next paint.
  useLayoutEffect(() => {
    const hear = ({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void => {
      if (ctrlKey || metaKey || altKey || key.length > 1 || (target as Element).closest(".room-table")) return;
      const typed = key === "0" ? "T" : key.toUpperCase();
      const card = DECK.find((each) => each === last.current + typed);
      last.current = typed;
      if (card) onPick(card);
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [onPick]);
}

/** All 52 cards, each always in the same place. */
export function CardPicker({ choices, isLow, onPick }: CardPickerProps): JSX.Element {
  useTypedCards(onPick);
  return (
    <div class={`picker ${isLow ? "picker-low" : ""}`} role="group" aria-label="Cards to choose from">
      <div>
        {DECK.map((card) => (
          <button
            key={card}
            type="button"
            class={`suit-${suitOf(card)} rank-${rankOf(card)}`}
            aria-label={cardName(card)}
            aria-disabled={!choices.includes(card)}
            tabIndex={choices.includes(card) ? 0 : -1}
            onClick={() => onPick(card)}
          >
            {rankOf(card).replace("T", "10")}
            <svg viewBox="-55 -55 110 110" dangerouslySetInnerHTML={{ __html: pip(suitOf(card), 0, 0, 100) }} />
          </button>
        ))}
      </div>
    </div>
  );
}
