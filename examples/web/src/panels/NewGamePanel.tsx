import { grades } from "klondike-engine";
import type { JSX } from "preact";
import { dailyRecord, today } from "../app/daily";
import { DEAL_KINDS, SCORINGS, type Settings } from "../storage/settings";
import { useApp } from "../widgets/context";
import { Button, Choices } from "../widgets/controls";
import { RulesFields } from "../widgets/RulesFields";
import { Sheet } from "../widgets/Sheet";
import { isSameDay } from "../words/daily";
import { capitalised, dealKindText } from "../words/format";
import { DrawChoice } from "./DrawChoice";

function dealNote(kind: Settings["dealKind"]): string {
  if (kind === "random") return "Any shuffle, which may or may not be winnable.";
  const limits = grades();
  const place = limits.findIndex(({ grade }) => grade === kind);
  const [least, most] = [limits[place]?.leastPercent, limits[place - 1]?.leastPercent];
  if (least === undefined) return "Proved winnable, though it may take a lucky guess.";
  const often = most === undefined ? `at least ${least}%` : least === 0 ? `under ${most}%` : `${least}% to ${most}%`;
  return `Winnable, and good play wins it ${often} of the time.`;
}

export function DailyButton(): JSX.Element {
  const app = useApp();
  const isWon = dailyRecord(app).days.some(({ game }) => game.won && isSameDay(game.day, today()));
  const label = `Deal of the day${isWon ? " ★" : ""}`;
  return <Button look="row" icon="day" label={label} onClick={() => app.screen.open("daily")} />;
}

export function NewGamePanel(): JSX.Element {
  const { store, screen, dealer } = useApp();
  const { rules, scoring, dealKind } = store.settings.value;
  const footer = (
    <>
      <Button icon="restart" label="Restart" disabled={!store.state.value.canUndo} onClick={() => dealer.restart()} />
      <Button look="primary" label="Deal" autofocus onClick={() => dealer.newGame()} />
    </>
  );
  return (
    <Sheet title="New game" footer={footer}>
      <DrawChoice />
      <Choices
        label="Scoring"
        options={SCORINGS}
        chosen={scoring}
        name={(each) => capitalised(each)}
        onChange={(next) => dealer.choose(rules.draw, next)}
      />
      <Choices
        label="Shuffle"
        options={DEAL_KINDS}
        chosen={dealKind}
        name={dealKindText}
        onChange={(kind) => store.change({ dealKind: kind })}
      />
      <p class="note">{dealNote(dealKind)}</p>
      <div class="rows">
        <DailyButton />
        <Button look="row" icon="paste" label="Number or position" onClick={() => screen.open("paste")} />
      </div>
      <RulesFields
        rules={rules}
        onDraw={(draw) => dealer.choose(draw, scoring)}
        onChange={(next) => store.change({ rules: next })}
      />
    </Sheet>
  );
}
