import type { GameReview } from "klondike-engine/analysis";
import type { JSX } from "preact";
import { useApp } from "../widgets/context";
import { Button } from "../widgets/controls";
import { LESSONS } from "./lessons";
import { type Mistake, mistakesOf, openLearning } from "./wanted";
import "./habits.css";

/**
 * What a review offers to practise. At a marked move, that is the move and the habit that it broke. Elsewhere it is
 * every marked move, whose answers may then be still unseen, and the habit that cost most.
 */
export function Practice({ review, played }: { review: GameReview; played: number }): JSX.Element | null {
  const { store, screen } = useApp();
  const { moves } = review;
  if (!moves.some(({ better }) => better)) return null;
  const marked = moves[played]?.better ? moves[played] : undefined;
  const habit = marked ? marked.lesson?.habit : review.habits[0]?.habit;
  const mistakes = (): Mistake[] => mistakesOf(review, store.game.start, (index) => !marked || index === played);
  return (
    <div class="practice">
      <Button
        look="primary"
        label={marked ? "Try it again" : "Try my mistakes"}
        onClick={() => openLearning(screen, mistakes())}
      />
      {habit && <Button label={`Learn: ${LESSONS[habit].title}`} onClick={() => openLearning(screen, habit)} />}
    </div>
  );
}
