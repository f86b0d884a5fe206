import { useSignal } from "@preact/signals";
import type { GameRecord, Rules, Summary } from "klondike-engine";
import type { JSX } from "preact";
import { isSameCopy, isSameGame, sameRules } from "../game/state";
import type { Store } from "../game/store";
import { HabitCosts } from "../learn/HabitCosts";
import { SCORINGS } from "../storage/settings";
import { useApp } from "../widgets/context";
import { Button, Figures, Select } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { clockText, counted, dealText, moneyText, percent, rulesTitle, scoreText } from "../words/format";

const LATEST_GAMES = 30;
const NONE = "–";

function figuresOf(summary: Summary): Record<string, string | number> {
  const { games, gamesEnded, wins, winsWithHelp, bestSeconds, averageSeconds, bestScores } = summary;
  const scores = SCORINGS.flatMap((scoring): [string, string][] => {
    const best = bestScores[scoring];
    return best === undefined ? [] : [[`Best ${scoring} score`, scoreText(best, scoring)]];
  });
  return {
    Played: games,
    Won: wins,
    "Win rate": gamesEnded > 0 ? percent(wins / gamesEnded) : NONE,
    Streak: summary.streak,
    "Best streak": summary.bestStreak,
    "Won without help": wins - winsWithHelp,
    "Best time": bestSeconds === null ? NONE : clockText(bestSeconds),
    "Average time": averageSeconds === null ? NONE : clockText(averageSeconds),
    "Fewest moves": summary.fewestMoves ?? NONE,
    "Average moves": summary.averageMoves ?? NONE,
    ...Object.fromEntries(scores),
  };
}

function PastGame({ game, isKept }: { game: GameRecord; isKept: boolean }): JSX.Element {
  const { store, dealer } = useApp();
  const unwon = isSameCopy(game, store.inPlay) ? "In play" : isKept ? "Unfinished" : "Not won";
  const day = new Date(game.dealtAt).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  return (
    <li class="field">
      <span>
        <b class={game.won ? "won" : ""}>{game.won ? "Won" : unwon}</b>
        {game.hadHelp && <span class="tag">with help</span>} {dealText(game.deal)}
        <small>{[day, rulesTitle(game.rules), counted(game.moves, "move"), clockText(game.seconds)].join(" · ")}</small>
      </span>
      {isKept && <Button label={game.won ? "Open" : "Resume"} onClick={() => dealer.resume(game)} />}
    </li>
  );
}

/** Every game that can be resumed, and the latest of those that are now only a record. */
function listedGames({ inPlay, shelf }: Store, latest: GameRecord[]): { game: GameRecord; isKept: boolean }[] {
  const isCurrent = latest.some((game) => isSameGame(game, inPlay));
  const records = latest.filter((game) => ![inPlay, ...shelf].some((kept) => isSameGame(kept, game)));
  const earlier = [
    ...shelf.map((game) => ({ game, isKept: true })),
    ...records.map((game) => ({ game, isKept: false })),
  ];
  earlier.sort((one, other) => other.game.playedAt - one.game.playedAt);
  return isCurrent ? [{ game: inPlay, isKept: false }, ...earlier] : earlier;
}

function Bankroll(): JSX.Element | null {
  const { store } = useApp();
  const { bankroll, bestScores } = store.summary();
  if (bankroll === 0 && bestScores.vegas === undefined) return null;
  return (
    <div class="field">
      Vegas bankroll: {moneyText(bankroll)}
      <Button label="Start afresh" onClick={() => store.resetBankroll()} />
    </div>
  );
}

function Reset(): JSX.Element {
  const { store } = useApp();
  const isAsking = useSignal(false);
  const answer = (forget: boolean) => (): void => {
    if (forget) store.resetStatistics();
    isAsking.value = !isAsking.value;
  };
  return (
    <div class="buttons">
      <Button label={isAsking.value ? "Keep them" : "Reset statistics…"} onClick={answer(false)} />
      {isAsking.value && <Button label="Forget all earlier games" onClick={answer(true)} />}
      {isAsking.value && (
        <p class="note">
          The daily deals’ calendar is cleared too. An unfinished game can still be resumed, and then it counts again.
        </p>
      )}
    </div>
  );
}

export function StatisticsPanel(): JSX.Element {
  const { store } = useApp();
  const chosen = useSignal<Rules | undefined>(undefined);
  const ruleSets = store.consult((all) => all.ruleSets());
  const rules = ruleSets.find((each) => chosen.value && sameRules(each, chosen.value));
  const latest = store.consult((all) => all.games(LATEST_GAMES));
  const games = listedGames(store, latest);
  const choose = (next: Rules | undefined): void => {
    chosen.value = next;
  };
  return (
    <Sheet title="Statistics">
      {ruleSets.length > 1 && (
        <Select
          label="Rules"
          options={[undefined, ...ruleSets]}
          chosen={rules}
          name={(each) => (each ? rulesTitle(each) : "All")}
          onChange={choose}
        />
      )}
      <Figures figures={figuresOf(store.summary(rules && { rules }))} />
      <p class="note">
        Help is a hint, an undo or restart, the chance meter, or asking the solver. A game that was restarted, or whose
        solution you saw, sets no best and is in no average. Times and moves are those of your wins. The win rate leaves
        out the game in play, and pasted positions are not counted.
      </p>
      <Bankroll />
      {latest.length > 0 && <Reset />}
      <HabitCosts />
      <h3>Latest games</h3>
      {games.length === 0 && <p class="note">A game counts from its first move.</p>}
      <ul class="games">
        {games.map((listed) => (
          <PastGame key={`${listed.game.dealtAt} ${listed.game.playedAt}`} {...listed} />
        ))}
      </ul>
    </Sheet>
  );
}
