import { signal } from "@preact/signals";
import { completeRules } from "klondike-engine";
import type { Rung } from "klondike-engine/analysis";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Plan, StudyRun, yourRungs } from "../app/study";
import { useApp } from "../widgets/context";
import { Button, Choices } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { counted, rulesTitle } from "../words/format";
import { Ladder } from "./Ladder";
import "./study.css";

const SIZES = [200, 1000, 10_000];

const latestRun = signal<StudyRun | undefined>(undefined);

function Results({ run }: { run: StudyRun }): JSX.Element {
  const app = useApp();
  const { rules, deals } = run.plan;
  const { isRunning, report, fault } = run.progress.value;
  const [yours, setYours] = useState<Rung[]>([]);
  useEffect(() => void yourRungs(app, rules).then(setYours, () => setYours([])), [app, rules]);
  const done = report?.deals ?? 0;
  const stopped = done < deals ? "Stopped. " : "";
  const going = "Your device is playing the deals. You can close this and play on.";
  return (
    <>
      <label class="stacked">
        <small>
          {rulesTitle(rules)} · {done.toLocaleString("en")} of {counted(deals, "deal")}
        </small>
        <progress max={deals} value={done} />
      </label>
      <p role="status">{fault ?? (isRunning ? going : stopped + (report?.answer ?? ""))}</p>
      {report && <Ladder rungs={report.ladder} yours={yours} />}
      {report && (
        <p class="note">
          {yours.length === 0
            ? "Finish a game under these rules, and your own win rate joins the ladder."
            : "The bots play every shuffle, so choosing winnable deals flatters your own rate."}
        </p>
      )}
    </>
  );
}

export function StudyPanel(): JSX.Element {
  const app = useApp();
  const current = app.store.state.peek().rules;
  const run = latestRun.value;
  const [plan, setPlan] = useState<Plan>(run?.plan ?? { rules: current, deals: 1000 });
  const start = (): void => {
    run?.stop();
    latestRun.value = new StudyRun(app, plan);
  };
  const footer =
    run?.progress.value.isRunning && run.plan === plan ? (
      <Button key="stop" label="Stop" onClick={() => run.stop()} />
    ) : (
      <Button key="start" look="primary" label={run ? "Start again" : "Start"} autofocus onClick={start} />
    );
  const ruleSets = new Map(
    [completeRules(), completeRules({ draw: 3 }), plan.rules, current].map((rules) => [rulesTitle(rules), rules]),
  );
  return (
    <Sheet title="How often can it be won?" look="wide" footer={footer}>
      <p class="note">
        Three bots that see only what you would, and a solver that sees every card, all play the same deals.
      </p>
      <div class="study-plan">
        <Choices
          label="Rules"
          options={[...ruleSets.keys()]}
          chosen={rulesTitle(plan.rules)}
          name={(name) => name}
          onChange={(name) => setPlan({ ...plan, rules: ruleSets.get(name) ?? current })}
        />
        <Choices
          label="Deals"
          options={SIZES}
          chosen={plan.deals}
          name={(deals) => deals.toLocaleString("en")}
          onChange={(deals) => setPlan({ ...plan, deals })}
        />
      </div>
      {run && <Results run={run} />}
    </Sheet>
  );
}
