import type { GameReview } from "klondike-engine/analysis";
import type { JSX } from "preact";
import type { Replay } from "../game/replay";
import { noSlipsText, notableMoves } from "./words";

/** A step to each move that mattered. */
export function MarkedMoves({ review, replay }: { review: GameReview; replay: Replay }): JSX.Element {
  const { played } = replay.moment.value;
  const notable = notableMoves(review);
  return (
    <ul class="marked-moves" aria-label="Moves that mattered">
      {notable.map(({ index, look, text }) => (
        <li key={index}>
          <button
            type="button"
            class={`button mark-${look}`}
            aria-current={index === played}
            onClick={() => replay.seek(index)}
          >
            {index + 1}. {text}
          </button>
        </li>
      ))}
      {notable.length === 0 && <li class="note">{noSlipsText(review)}</li>}
    </ul>
  );
}
