// The pane while a game is being followed.

import { type Moves, movesText } from "klondike-engine";
import type { JSX } from "preact";
import { Actions, Saying } from "../room/Room";
import type { Question } from "../storage/elsewhere";
import { CardText } from "../widgets/CardText";
import { Button } from "../widgets/controls";
import { capitalised, counted, sentence } from "../words/format";
import { CardPicker } from "./CardPicker";
import type { Elsewhere } from "./elsewhere";
import type { Asking } from "./following";
import { type Offer, stepsOf } from "./offer";

function WholeSolution({ moves }: { moves: Moves }): JSX.Element {
  return (
    <details class="solution">
      <summary>The whole solution</summary>
      <ol>
        {stepsOf(moves).map((step, index) => (
          <li key={index}>
            <CardText text={capitalised(movesText(step))} />
          </li>
        ))}
      </ol>
    </details>
  );
}

export function OfferPane({ elsewhere, offer }: { elsewhere: Elsewhere; offer: Offer }): JSX.Element {
  const guidance = elsewhere.guide.guidance.value;
  const [first, second] = offer.choices;
  return (
    <>
      <Saying title={offer.title} detail={offer.detail} tone={offer.tone} fault={elsewhere.fault.value} />
      {guidance.kind === "solution" && <WholeSolution moves={guidance.moves} />}
      {guidance.kind === "advice" && offer.tone !== "bad" && (
        <p class="note aside">Or play your own move on the table.</p>
      )}
      <Actions>
        {second && <Button label={second.label} onClick={second.run} />}
        {/* It stays while the guide thinks, and so keeps the focus. */}
        <Button look="primary" label={first?.label ?? "I played it"} disabled={!first} onClick={() => first?.run()} />
      </Actions>
    </>
  );
}

interface QuestionProps {
  elsewhere: Elsewhere;
  question: Question;
  asking: Asking;
}

export function QuestionPane({ elsewhere, question, asking }: QuestionProps): JSX.Element {
  const { move, cards, choices } = asking;
  const blanks = cards.filter((card) => card === null).length;
  const stock = elsewhere.tracked.value?.view.known.stock.length ?? 0;
  const isFan = cards.length > 1;
  const isPartlyKnown = cards.length - blanks > question.named.filter(Boolean).length;
  const fanned = isPartlyKnown ? "Which is the ringed card?" : `Tap the ${cards.length} cards, the top one last.`;
  const drawn = isFan ? fanned : "Which card came up?";
  const title = move === "draw" ? `Draw. ${drawn}` : "Which card did that show?";
  const left = `${counted(stock - cards.length, "card")} will be left in the stock.`;
  const canSkip = isFan && question.named.length === 0 && (blanks > 1 || cards.at(-1) !== null);
  return (
    <>
      <Saying
        title={title}
        detail={move === "draw" ? left : sentence(movesText([move]))}
        fault={elsewhere.fault.value}
      />
      <CardPicker choices={choices} onPick={(card) => elsewhere.name(card)} />
      <Actions>
        <Button label={question.isLook ? "Stop looking" : "Cancel"} onClick={() => elsewhere.dropQuestion()} />
        {canSkip && (
          <Button
            label="I see only the top one"
            onClick={() => elsewhere.skip(blanks - Number(cards.at(-1) === null))}
          />
        )}
      </Actions>
    </>
  );
}

interface MoreProps {
  elsewhere: Elsewhere;
  onNewTable: () => void;
  onDone: () => void;
}

export function MorePane({ elsewhere, onNewTable, onDone }: MoreProps): JSX.Element {
  const moves = elsewhere.tracked.value?.moves.length ?? 0;
  const then = (action: () => void) => (): void => {
    action();
    onDone();
  };
  const isAtStart = moves === 0;
  return (
    <>
      <Saying
        title="Did you go back in your app?"
        detail="Do the same here. The cards that you have seen stay known."
      />
      <div class="rows">
        <Button look="row" icon="back" label="Back one move" disabled={isAtStart} onClick={() => elsewhere.goBack(1)} />
        <Button
          look="row"
          icon="restart"
          label="Back to the start"
          disabled={isAtStart}
          onClick={then(() => elsewhere.goBack(moves))}
        />
        <Button look="row" icon="settings" label="Correct the table" onClick={then(() => elsewhere.correct())} />
        <Button look="row" icon="new" label="New table" onClick={then(onNewTable)} />
      </div>
      <Actions>
        <Button look="primary" label="Back to the advice" onClick={onDone} />
      </Actions>
    </>
  );
}
