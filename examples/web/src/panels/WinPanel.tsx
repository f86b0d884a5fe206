import type { Deal } from "klondike-engine";
import type { JSX } from "preact";
import { dailyRecord, today } from "../app/daily";
import { useApp } from "../widgets/context";
import { Button, Figures } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { type Day, isSameDay } from "../words/daily";
import { clockText, counted, scoreText } from "../words/format";
import { Comparison, Share, usePar } from "./DayResult";

function DailyWin({ day, deal }: { day: Day; deal: Deal }): JSX.Element {
  const { inPlay } = useApp().store;
  const par = usePar(deal, inPlay.rules);
  return (
    <>
      <Comparison par={par} />
      <Share day={day} game={inPlay} par={par} />
    </>
  );
}

export function WinPanel(): JSX.Element {
  const app = useApp();
  const { store, dealer, hindsight } = app;
  const { deal, day, moves, rules, scoring } = store.state.value;
  const { seconds, score } = store.tally.value;
  const { wins, streak, bestSeconds, fewestMoves } = store.summary({ rules });
  const maySetBest = wins > 1 && !store.inPlay.isPractice;
  const days = day && isSameDay(day, today()) ? dailyRecord(app).streak : 0;
  const records = [
    days > 1 ? `${days} days in a row.` : streak > 1 && `${counted(streak, "win")} in a row.`,
    maySetBest && seconds === bestSeconds && "Your best time!",
    maySetBest && moves.length === fewestMoves && "Your fewest moves!",
  ];
  const praise = [...(deal ? records : []), !store.game.hadHelp && "No help needed."];
  const footer = (
    <>
      <Button icon="graph" label="Review" onClick={() => hindsight.review()} />
      <Button look="primary" label="New game" autofocus onClick={() => dealer.newGame()} />
    </>
  );
  return (
    <Sheet title="You won!" look="floating" footer={footer}>
      <Figures figures={{ Score: scoreText(score, scoring), Time: clockText(seconds), Moves: moves.length }} />
      <p class="praise">{praise.filter(Boolean).join(" ")}</p>
      {day && deal && <DailyWin day={day} deal={deal} />}
    </Sheet>
  );
}
