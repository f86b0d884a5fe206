import type { JSX } from "preact";
import { useApp } from "../widgets/context";
import { Button, Figures } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { clockText, counted, scoreText } from "../words/format";

export function WinPanel(): JSX.Element {
  const { store, dealer, hindsight } = useApp();
  const { deal, moves, rules, scoring } = store.state.value;
  const { seconds, score } = store.tally.value;
  const { wins, streak, bestSeconds, fewestMoves } = store.summary({ rules });
  const maySetBest = wins > 1 && !store.inPlay.isPractice;
  const records = [
    streak > 1 && `${counted(streak, "win")} in a row.`,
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
    </Sheet>
  );
}
