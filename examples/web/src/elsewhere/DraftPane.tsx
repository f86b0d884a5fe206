import type { Layout } from "klondike-engine";
import type { JSX } from "preact";
import { Actions, Saying } from "../room/Room";
import type { Cursor, Draft } from "../storage/elsewhere";
import { Button, Choices, Select } from "../widgets/controls";
import { counted, rulesTitle } from "../words/format";
import { CardPicker } from "./CardPicker";
import { advanced, choices, cleared, hiddenSpots, stockSizes, withFaceDown, withPass, withStockSize } from "./draft";
import type { Elsewhere } from "./elsewhere";

interface DraftProps {
  elsewhere: Elsewhere;
  draft: Draft;
}

const upTo = (most: number, least = 0): number[] => Array.from({ length: most - least + 1 }, (_, it) => least + it);

function hiddenPrompt({ pile, index }: Cursor & { at: "hidden" }, { stock }: Layout): [string, string] {
  if (pile !== "stock") return [`A face-down card in column ${pile + 1}`, "Tap it if you know it, or skip it."];
  const known = stock.slice(Math.max(index - 4, 0), index + 1).map((card) => card ?? "?");
  return [`Card ${index + 1} of the stock’s ${stock.length}`, `In the order of drawing: ${known.join(" ")}`];
}

function prompt({ cursor, isFreshDeal, table: { known, rules } }: Draft): [title: string, detail: string] {
  switch (cursor.at) {
    case "column": {
      const title = `Column ${cursor.column + 1}`;
      return [title, isFreshDeal ? "Tap the card that is face up." : "Tap its face-up cards, the highest first."];
    }
    case "foundations":
      return ["The foundations", "Tap the top card of each pile that has one."];
    case "waste":
      return ["The cards that you have drawn", "Tap those that show, the top one last."];
    case "hidden":
      return hiddenPrompt(cursor, known);
    case "end":
      return [
        "Is this your table?",
        `${rulesTitle(rules)}, with ${counted(known.stock.length, "card")} in the stock. Tap a pile to change it.`,
      ];
  }
}

/** What cannot be told from the cards that show. */
function Counts({ elsewhere, draft }: DraftProps): JSX.Element | null {
  const { cursor, isFreshDeal } = draft;
  const { known, rules } = draft.table;
  if (cursor.at === "column" && !isFreshDeal) {
    return (
      <Choices
        label="Face down"
        options={upTo(cursor.column)}
        chosen={known.faceDown[cursor.column]?.length ?? 0}
        name={(count) => count}
        onChange={(count) => elsewhere.edit((old) => withFaceDown(old, cursor.column, count))}
      />
    );
  }
  if (cursor.at !== "waste") return null;
  return (
    <div class="counts">
      <Select
        label="Left in the stock"
        options={stockSizes(known)}
        chosen={known.stock.length}
        name={(size) => size}
        onChange={(size) => elsewhere.edit((old) => withStockSize(old, size))}
      />
      {rules.passes !== null && rules.passes > 1 && (
        <Select
          label="Pass"
          options={upTo(rules.passes, 1)}
          chosen={known.pass}
          name={(pass) => pass}
          onChange={(pass) => elsewhere.edit((old) => withPass(old, pass))}
        />
      )}
    </div>
  );
}

function DraftActions({ elsewhere, draft }: DraftProps): JSX.Element | null {
  const { cursor, isFreshDeal } = draft;
  const moveTo = (next: Cursor) => (): void => elsewhere.edit((old) => ({ ...old, cursor: next }));
  const clear = <Button label="Clear" onClick={() => elsewhere.edit(cleared)} />;
  const next = (): void => elsewhere.edit(advanced);
  if (cursor.at === "end") {
    const [hidden] = hiddenSpots(draft.table.known);
    return (
      <Actions>
        {hidden && <Button label="Hidden cards…" onClick={moveTo(hidden)} />}
        <Button look="primary" label="Get advice" onClick={() => elsewhere.finishDraft()} />
      </Actions>
    );
  }
  if (cursor.at === "column" && isFreshDeal) {
    const isNamed = Boolean(draft.table.known.faceUp[cursor.column]?.length);
    return isNamed ? (
      <Actions>
        <Button label="Keep it" onClick={next} />
      </Actions>
    ) : null;
  }
  const done = moveTo({ at: "end" });
  return (
    <Actions>
      {clear}
      {cursor.at === "hidden" && <Button label="Skip" onClick={next} />}
      {cursor.at !== "hidden" && cursor.at !== "waste" && <Button label="Done" onClick={done} />}
      {cursor.at === "hidden" || cursor.at === "waste" ? (
        <Button look="primary" label="Done" onClick={done} />
      ) : (
        <Button look="primary" label="Next" onClick={next} />
      )}
    </Actions>
  );
}

export function DraftPane({ elsewhere, draft }: DraftProps): JSX.Element {
  const [title, detail] = prompt(draft);
  return (
    <>
      <Saying title={title} detail={detail} fault={elsewhere.fault.value} />
      <Counts elsewhere={elsewhere} draft={draft} />
      {draft.cursor.at !== "end" && (
        <CardPicker
          choices={choices(draft)}
          isLow={!draft.isFreshDeal || draft.cursor.at !== "column"}
          onPick={(card) => elsewhere.name(card)}
        />
      )}
      <DraftActions elsewhere={elsewhere} draft={draft} />
    </>
  );
}
