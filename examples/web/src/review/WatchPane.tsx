import { movesText } from "klondike-engine";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Watching } from "../app/watching";
import { Practice } from "../learn/Practice";
import { CardText } from "../widgets/CardText";
import { useApp } from "../widgets/context";
import { Button, Figures } from "../widgets/controls";
import { sentence } from "../words/format";
import { ChanceGraph } from "./ChanceGraph";
import { MarkedMoves } from "./MarkedMoves";
import { ledger, LEDGER_TEXT, moveComment, takingsText } from "./words";
import "./review.css";

/** The controls of a review or a solution. The table beside it shows the moment chosen. */
export function WatchPane({ replay, review, takings }: Watching): JSX.Element {
  const { screen, play } = useApp();
  const { played } = replay.moment.value;
  const [isPlaying, total, next] = [replay.isPlaying.value, replay.moves.length, replay.moves[played]];
  const title = review ? "Review" : "A solution";
  const solutionComment = next ? sentence(`next: ${movesText([next])}`) : "That wins.";
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => slider.current?.focus({ preventScroll: true }), []);
  const togglePlay = (): void => {
    if (isPlaying) return replay.pause();
    if (!next) replay.seek(0);
    replay.play();
  };
  return (
    <section class={`watch ${review ? "watch-review" : ""}`} aria-label={title}>
      <div class="watch-head">
        <h2>{title}</h2>
        <small>{next ? `Move ${played + 1} of ${total}` : "After the last move"}</small>
        <Button look="icon" icon="close" label="Back to my game" onClick={() => screen.watch(undefined)} />
      </div>
      {review && <Figures figures={ledger(review)} />}
      {takings && <p class="note">{takingsText(takings)}</p>}
      <div class="timeline">
        {review && <ChanceGraph review={review} played={played} />}
        <input
          ref={slider}
          type="range"
          aria-label="Moves played"
          max={total}
          value={played}
          onInput={(event) => replay.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="transport">
        <Button
          look="icon"
          icon="back"
          label="Previous move"
          disabled={played === 0}
          onClick={() => replay.stepBy(-1)}
        />
        <Button
          look="icon"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play through"}
          onClick={togglePlay}
        />
        <Button look="icon" icon="forward" label="Next move" disabled={!next} onClick={() => replay.stepBy(1)} />
        <Button label="Play from here" disabled={!next && review !== undefined} onClick={() => play.takeOver()} />
      </div>
      {review && <MarkedMoves review={review} replay={replay} />}
      {review && <Practice review={review} played={played} />}
      <p class="comment" aria-live={isPlaying ? "off" : "polite"}>
        <CardText text={review ? moveComment(review, played) : solutionComment} />
      </p>
      {review?.habitText && <p class="note">{review.habitText}</p>}
      {review && <p class="note">{LEDGER_TEXT}</p>}
    </section>
  );
}
