import { effect, untracked } from "@preact/signals";
import { chanceText } from "klondike-engine";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { App } from "../app/app";
import { gameTitle } from "../app/title";
import { useApp } from "../widgets/context";
import { Figures } from "../widgets/controls";
import { clockText, moneyText, scoreText } from "../words/format";

/** The chance for the cards that are on the table, which in a review are not the game's. */
function chanceShown({ screen, chance }: App): number | undefined {
  const { replay, review } = screen.watching.value ?? {};
  const played = replay?.moment.value.played ?? 0;
  if (review) return review.moves[played - 1]?.chance ?? review.firstChance;
  return played === 0 ? chance.value : undefined;
}

function barFor(app: App): JSX.Element {
  const { store, screen } = app;
  const { rules, scoring, moves, pass } = store.state.value;
  const { seconds, score } = store.tally.value;
  const { chanceMeter, showClock, showScore } = store.settings.value;
  const { wins, bankroll } = store.totals.value;
  const chance = chanceMeter ? chanceShown(app) : undefined;
  const hasBank = showScore && scoring === "vegas";
  const figures = {
    ...(showScore && { Score: scoreText(score, scoring) }),
    ...(hasBank && { Bank: moneyText(bankroll) }),
    ...(showClock && { Time: clockText(seconds) }),
    Moves: moves.length,
    ...(rules.passes !== null && { Pass: `${pass}/${rules.passes}` }),
    // A small phone has room for six figures.
    ...(!hasBank && { Wins: wins }),
    ...(chanceMeter && { Chance: chance === undefined ? (screen.watching.value ? "–" : "…") : chanceText(chance) }),
  };
  return (
    <header class="status">
      <div class="status-title">
        <h1>Klondike</h1>
        <p>{gameTitle(store).join(" · ")}</p>
      </div>
      <Figures figures={figures} />
      {chanceMeter && <span class="chance-bar" style={{ scale: `${chance ?? 0} 1` }} />}
    </header>
  );
}

/** It follows the game a task later, so that a move's own task has only the cards to draw. */
export function StatusBar(): JSX.Element {
  const app = useApp();
  const [bar, setBar] = useState(() => untracked(() => barFor(app)));
  useLayoutEffect(
    () =>
      effect(() => {
        const timer = setTimeout(setBar, 0, barFor(app));
        return () => clearTimeout(timer);
      }),
    [app],
  );
  return bar;
}
