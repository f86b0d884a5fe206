import { chanceText, pointsText } from "klondike-engine";
import type { GameReview } from "klondike-engine/analysis";
import type { JSX } from "preact";
import type { Replay } from "../game/replay";
import { Figures } from "../widgets/controls";
import { capitalised } from "../words/format";
import { losingMove, noMarksText, skillText } from "../words/review";

export function LuckAndSkill(review: GameReview): JSX.Element {
  const { firstChance, luck } = review;
  return (
    <Figures figures={{ "At first": chanceText(firstChance), Luck: pointsText(luck), Skill: skillText(review) }} />
  );
}

/** A step to each move that mattered. */
export function MarkedMoves({ review, replay }: { review: GameReview; replay: Replay }): JSX.Element {
  const { played } = replay.moment.value;
  const notable = [...review.moves.entries()].filter(([index, { mark }]) => mark || index === losingMove(review));
  return (
    <ul class="marked-moves" aria-label="Moves that mattered">
      {notable.map(([index, { mark, before, after }]) => (
        <li key={index}>
          <button
            type="button"
            class={`button mark-${mark ?? "lost"}`}
            aria-current={index === played}
            onClick={() => replay.seek(index)}
          >
            {index + 1}.{" "}
            {mark ? `${capitalised(mark)}, ${chanceText(before)} to ${chanceText(after)}` : "The win was lost"}
          </button>
        </li>
      ))}
      {notable.length === 0 && <li class="note">{noMarksText(review)}</li>}
    </ul>
  );
}
