import { chanceText } from "klondike-engine";
import type { JSX } from "preact";
import { useApp } from "../widgets/context";
import { Figures } from "../widgets/controls";
import { clockText, dealText, moneyText, rulesTitle, scoreText } from "../words/format";

export function StatusBar(): JSX.Element {
  const { store, chance } = useApp();
  const { deal, rules, scoring, moves, pass } = store.state.value;
  const { seconds, score } = store.tally.value;
  const { chanceMeter } = store.settings.value;
  const { wins, bankroll } = store.summary();
  const figures = {
    Score: scoreText(score, scoring),
    ...(scoring === "vegas" && {
      Bank: moneyText(bankroll),
    }),
    Time: clockText(seconds),
    Moves: moves.length,
    ...(rules.passes !== null && { Pass: `${pass}/${rules.passes}` }),
    Wins: wins,
    ...(chanceMeter && { Chance: chance.value === undefined ? "…" : chanceText(chance.value) }),
  };
  return (
    <header class="status">
      <div class="status-title">
        <h1>Klondike</h1>
        <p>
          {dealText(deal)} · {rulesTitle(rules)}
        </p>
      </div>
      <Figures figures={figures} />
      {chanceMeter && <span class="chance-bar" style={{ scale: `${chance.value ?? 0} 1` }} />}
    </header>
  );
}
