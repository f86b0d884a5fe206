import { signal, useSignal } from "@preact/signals";
import { readPosition, type Rules, writePosition } from "klondike-engine";
import type { JSX } from "preact";
import { useApp } from "../widgets/context";
import { Button } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { causeOf, rulesTitle, sentence } from "../words/format";

/** It outlasts the panel, so that closing that by accident loses nothing. */
const text = signal("");

/** How a position is being read. A fault waits for a button, since the text may be half typed. */
function readingOf(typed: string, rules: Rules): string {
  try {
    const { position, format, notice } = readPosition(typed, rules);
    return `${rulesTitle(position.rules)}, in the ${format} format. ${notice ? sentence(notice) : ""}`;
  } catch {
    return "";
  }
}

export function PastePanel(): JSX.Element {
  const { store, dealer, hindsight } = useApp();
  const fault = useSignal("");
  const submit = (then?: () => void): void => {
    try {
      dealer.paste(text.value);
      text.value = "";
      then?.();
    } catch (error) {
      fault.value = sentence(causeOf(error));
    }
  };
  const edit = (next: string): void => {
    text.value = next;
    fault.value = "";
  };
  const showThisGame = (): void => {
    store.noteHelp();
    edit(writePosition(store.game.position, "native"));
  };
  const isEmpty = text.value.trim() === "";
  const footer = (
    <>
      <Button label="Solve" disabled={isEmpty} onClick={() => submit(() => hindsight.watchSolution())} />
      <Button look="primary" label="Play" disabled={isEmpty} onClick={() => submit()} />
    </>
  );
  return (
    <Sheet title="Number or position" footer={footer}>
      <label class="stacked">
        A deal’s number, a link or a whole position
        <textarea
          rows={7}
          autofocus
          spellcheck={false}
          autocapitalize="off"
          placeholder="17"
          aria-invalid={fault.value !== ""}
          value={text.value}
          onInput={(event) => edit(event.currentTarget.value)}
        />
      </label>
      <p role="status">{readingOf(text.value, store.settings.value.rules)}</p>
      <p class="fault" role="alert">
        {fault}
      </p>
      <p class="note">
        Other programs’ numbers take a prefix: microsoft:, greenfelt:, pysol: or solvitaire:, as in greenfelt:815. A
        position can be in our notation or that of Solvitaire, PySol, KPat, Klondike-Solver or sigoden. Unless it says
        otherwise, the rules are those of a new game: {rulesTitle(store.settings.value.rules).toLowerCase()}.
      </p>
      <Button label="Fill in this game, hidden cards and all" onClick={showThisGame} />
    </Sheet>
  );
}
