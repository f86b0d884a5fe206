import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../widgets/context";
import { Button } from "../widgets/controls";
import { causeOf, counted, sentence } from "../words/format";
import { LESSONS } from "./lessons";
import { LEAST_FOR_TREND, type Progress, progressOf } from "./progress";
import { reviewEndedGames } from "./reviewing";
import { openLearning } from "./wanted";
import "./habits.css";

const RECORDS = 100;
const VERDICTS = { better: "You are improving.", worse: "You have slipped lately.", unclear: "No clear change yet." };

const pointsText = (points: number): string =>
  points < 0.5 && points > 0 ? "under 1 point" : counted(Math.round(points), "point");

function trendText({ games, trend }: Progress): string {
  if (!trend)
    return `After ${counted(2 * LEAST_FOR_TREND - games.length, "more game")}, this will say whether you are improving.`;
  return `${VERDICTS[trend.verdict]} Your moves now give away ${pointsText(trend.later)} a game. Before, it was ${pointsText(trend.earlier)}.`;
}

function Games({ games }: { games: number[] }): JSX.Element {
  const [only = 0] = games;
  if (games.length === 1) return <p>The one game so far gave away {pointsText(only)} of your chance of a win.</p>;
  const most = Math.max(...games, 20);
  return (
    <figure class="game-costs">
      <div role="img" aria-label={`Points given away in each game, the latest last: ${games.join(", ")}`}>
        {games.map((points, index) => (
          <span key={index} style={{ height: `${(100 * points) / most}%` }} title={pointsText(points)} />
        ))}
      </div>
      <figcaption class="note">
        Points of your chance given away in your last {counted(games.length, "game")}. Lower is better.
      </figcaption>
    </figure>
  );
}

function Habits({ habits }: Progress): JSX.Element {
  const { screen } = useApp();
  const [costliest, ...others] = habits;
  if (!costliest) return <p>No costly move was found that broke one of the six habits.</p>;
  return (
    <>
      <div class="field costliest">
        <span>
          Work on: <b>{LESSONS[costliest.habit].title}</b>
          <small>Breaking this habit costs you most: {pointsText(costliest.cost)} a game.</small>
        </span>
        <Button label="Learn it" onClick={() => openLearning(screen, costliest.habit)} />
      </div>
      {others.length > 0 && (
        <p class="note">
          Then: {others.map(({ habit, cost }) => `“${LESSONS[habit].title}”, ${pointsText(cost)}`).join("; ")}.
        </p>
      )}
    </>
  );
}

/** Which habit costs the player most, and whether they are improving. Showing it reviews the games that are new. */
export function HabitCosts(): JSX.Element {
  const app = useApp();
  const [status, setStatus] = useState("Going over your latest games…");
  useEffect(() => {
    const job = new AbortController();
    reviewEndedGames(app, job.signal).then(
      () => setStatus(""),
      (error: unknown) => setStatus(sentence(causeOf(error))),
    );
    return () => job.abort();
  }, [app]);
  const progress = progressOf(app.store.consult((all) => all.games(RECORDS)));
  const hasGames = progress.games.length > 0;
  return (
    <>
      <h3>Your habits</h3>
      {hasGames && (
        <>
          <Habits {...progress} />
          <p>{trendText(progress)}</p>
          <Games games={progress.games} />
        </>
      )}
      <p class="note" role="status">
        {status || (hasGames ? "" : "Once you have ended a game, this shows which habit costs you most.")}
      </p>
    </>
  );
}
