import type { Explanation } from "klondike-engine/analysis";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CardText } from "../widgets/CardText";
import { useApp } from "../widgets/context";
import { Button } from "../widgets/controls";

/** The reason that a game cannot be won. The table beside it shows the cards concerned. */
export function LossPane({ summary, sentences, faceDown }: Explanation): JSX.Element {
  const { screen } = useApp();
  const pane = useRef<HTMLElement>(null);
  useEffect(() => pane.current?.focus({ preventScroll: true }), []);
  return (
    <section ref={pane} class="watch watch-loss" aria-label="Why it cannot be won" tabIndex={0}>
      <div class="watch-head">
        <h2>Why it cannot be won</h2>
        <Button look="icon" icon="close" label="Back to my game" onClick={() => screen.watch(undefined)} />
      </div>
      <p>
        <CardText text={summary} />
      </p>
      <p class="note">
        The stuck cards are lit, and those that they wait for are outlined.
        {faceDown.length > 0 && " Hidden ones are turned up."}
      </p>
      <details>
        <summary>The whole proof</summary>
        {sentences.map((text, place) => (
          <p key={place}>
            <CardText text={text} />
          </p>
        ))}
      </details>
    </section>
  );
}
