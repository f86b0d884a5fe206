import { useSignal } from "@preact/signals";
import { scoreTable, vegasRules } from "klondike-engine";
import type { JSX } from "preact";
import { SCORINGS } from "../storage/settings";
import { useApp } from "../widgets/context";
import { Choices } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { capitalised, moneyText, rulesTitle, signOf } from "../words/format";

const KEYS = [
  ["Arrows", "Move between cards"],
  ["Enter", "Play a card to its best place"],
  ["Space", "Pick a card up, or put it down"],
  ["1–7, W, F", "Pick up from a column, the waste or the foundations, or put down there. Twice: best place."],
  ["D", "Draw"],
  ["U, R", "Undo, redo"],
  ["H", "Hint. Again: another."],
  ["P", "Play the hint, or take a message’s first choice"],
  ["C", "Can I still win?"],
  ["A", "Finish a certain win"],
  ["N, M", "New game, menu"],
  ["+, −", "Card size"],
  ["Escape", "Put back, or close"],
];

function Rows({ heads, rows }: { heads: string[]; rows: string[][] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Scores(): JSX.Element {
  const scoring = useSignal(useApp().store.state.peek().scoring);
  const { rows, note } = scoreTable(scoring.value);
  const isVegas = scoring.value === "vegas";
  const amount = (points: number): string =>
    signOf(points) + (isVegas ? moneyText(Math.abs(points)) : Math.abs(points));
  return (
    <>
      <Choices
        label="Scoring"
        options={SCORINGS}
        chosen={scoring.value}
        name={capitalised}
        onChange={(next) => (scoring.value = next)}
      />
      <Rows heads={["Event", "Points"]} rows={rows.map(([event, points]) => [event, amount(points)])} />
      <p class="note">
        {note} {isVegas && [1, 3].map((draw) => `${rulesTitle(vegasRules(draw))}.`).join(" ")}
      </p>
    </>
  );
}

export function RulesPanel(): JSX.Element {
  return (
    <Sheet title="Rules and keys" look="wide">
      <p>Send all 52 cards home to the four foundations, each suit in order from ace to king.</p>
      <ul>
        <li>In the seven columns, a card goes on the next higher rank of the other colour: a red 6 on a black 7.</li>
        <li>Any part of a face-up run can move together. A card that is uncovered turns up.</li>
        <li>Only a king can fill an empty column.</li>
        <li>Tap the stock to draw one card or three. The top card of the waste can be played.</li>
        <li>When the stock is empty, tap it to turn the waste over for another pass.</li>
      </ul>
      <p>Tap a card to play it, or drag it. “More rules”, under New, changes the passes and the rest.</p>
      <Scores />
      <h3>Help</h3>
      <p>
        Hints and the chance meter know only what you have seen. “Can I win?”, solutions and reviews look at the hidden
        cards too, and run only when you ask. “It cannot be won” is a proof.
      </p>
      <h3>Keys</h3>
      <Rows heads={["Key", "Does"]} rows={KEYS} />
    </Sheet>
  );
}
