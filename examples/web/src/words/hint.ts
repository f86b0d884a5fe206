// What there is to say of a hint, as the player follows it.

import { type Moves, movesText } from "klondike-engine";
import type { Suggestion } from "klondike-engine/analysis";
import { sentence } from "./format";

/** A hint with more steps than this is told one step at a time. */
const MOST_STEPS_AT_ONCE = 2;

/** `left` are the moves that are still to be made. A `caveat` takes the place of the lesson. */
export function hintText(
  { moves, steps, text, lesson }: Suggestion,
  left: Moves,
  outlook: string,
  caveat: string | null,
): { title: string; detail: string } {
  const remark = caveat ?? (lesson && `Habit: ${lesson.text}`);
  const rest = remark ? `${outlook} ${remark}` : outlook;
  let made = moves.length - left.length;
  for (const [index, step] of steps.length > MOST_STEPS_AT_ONCE ? steps.entries() : []) {
    if (made < step.moves.length) {
      const detail = `Step ${index + 1} of ${steps.length} ${step.purpose}. The whole hint ${text}. ${rest}`;
      return { title: sentence(movesText(step.moves.slice(made))), detail };
    }
    made -= step.moves.length;
  }
  return { title: sentence(movesText(left)), detail: `This ${text}. ${rest}` };
}
