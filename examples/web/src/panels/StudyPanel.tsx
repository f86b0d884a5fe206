import { completeRules, type Rules, type Summary } from "klondike-engine";
import type { Rung, StudyReport } from "klondike-engine/analysis";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Ask } from "../analysis/analyst";
import { useApp } from "../widgets/context";
import { Button, Choices } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { causeOf, counted, rulesTitle, sentence } from "../words/format";
import { Ladder } from "./Ladder";
import "./study.css";

const SIZES = [200, 1000, 10_000];

interface Plan {
  rules: Rules;
  deals: number;
}

/** Both rates are out of all games. People ask for help in the hard ones, so leaving those out would flatter. */
async function yourRungs(ask: Ask, { games, wins, winsWithHelp }: Summary): Promise<Rung[]> {
  const rung = async (label: string, won: number): Promise<Rung> => ({
    label: `${label} (${won} of ${games})`,
    observed: [won / games, won / games],
    interval: await ask("winRateInterval", won, games),
    published: null,
  });
  if (games === 0) return [];
  if (winsWithHelp === 0) return [await rung("you", wins)];
  return [await rung("you, with help", wins), await rung("you, without help", wins - winsWithHelp)];
}

/** Runs for as long as it is shown, or until it is stopped. */
function Results({ plan }: { plan: Plan }): JSX.Element {
  const { store, analyst } = useApp();
  const [report, setReport] = useState<StudyReport>();
  const [yours, setYours] = useState<Rung[]>([]);
  const [fault, setFault] = useState("");
  const [isStopped, setStopped] = useState(false);
  useEffect(() => {
    if (isStopped) return;
    const run = new AbortController();
    // Progress comes by a channel of its own, so the last of it may arrive after the result.
    const onProgress = (soFar: StudyReport): void => setReport((old) => (old?.deals === plan.deals ? old : soFar));
    analyst
      .work(run.signal, async (ask) => {
        setYours(await yourRungs(ask, store.summary({ rules: plan.rules })));
        setReport(await ask("study", plan, onProgress));
      })
      .catch((error) => run.signal.aborted || setFault(sentence(causeOf(error))));
    return () => run.abort();
  }, [store, analyst, plan, isStopped]);
  const done = report?.deals ?? 0;
  return (
    <>
      <div class="field">
        <label class="stacked progress">
          <small>
            {done.toLocaleString("en")} of {counted(plan.deals, "deal")}
          </small>
          <progress max={plan.deals} value={done} />
        </label>
        {done < plan.deals && (
          <Button label={isStopped ? "Start again" : "Stop"} onClick={() => setStopped(!isStopped)} />
        )}
      </div>
      <p role="status">{fault || ((isStopped || done === plan.deals) && report?.answer)}</p>
      {report && <Ladder rungs={report.ladder} yours={yours} />}
      {report && (
        <p class="note">
          {yours.length === 0
            ? "Play under these rules, and your own win rate joins the ladder."
            : "The bots play every shuffle, so choosing winnable deals flatters your own rate."}
        </p>
      )}
    </>
  );
}

export function StudyPanel(): JSX.Element {
  const { store } = useApp();
  const current = store.state.peek().rules;
  const ruleSets = new Map(
    [completeRules(), completeRules({ draw: 3 }), current].map((rules) => [rulesTitle(rules), rules]),
  );
  const [plan, setPlan] = useState<Plan>({ rules: current, deals: 1000 });
  return (
    <Sheet title="How often can it be won?" look="wide">
      <p class="note">
        Your device is playing the deals now: with two bots that see only what you would, and with a solver that sees
        every card.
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
      <Results key={JSON.stringify(plan)} plan={plan} />
    </Sheet>
  );
}
