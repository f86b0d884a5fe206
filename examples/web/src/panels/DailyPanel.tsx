import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dailyRecord, today } from "../app/daily";
import { sameRules } from "../game/state";
import { useApp } from "../widgets/context";
import { Button, Figures } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { dayText, isSameDay, resultText } from "../words/daily";
import { rulesTitle } from "../words/format";
import { Calendar } from "./Calendar";
import { Comparison, Share, usePar } from "./DayResult";
import { DrawChoice } from "./DrawChoice";

export function DailyPanel(): JSX.Element {
  const app = useApp();
  const { store, dealer } = app;
  const [day, setDay] = useState(today);
  const { rules, scoring } = store.settings.value;
  const { days, streak, bestStreak } = dailyRecord(app);
  const par = usePar(day, rules);
  const game = days.find((each) => isSameDay(each.game.day, day))?.game;
  const hasTheseRules = game !== undefined && sameRules(game.rules, rules);
  const yours = game ? resultText(game) + (hasTheseRules ? "" : ` (${rulesTitle(game.rules)})`) : "not played";
  const isBegun = hasTheseRules && game.scoring === scoring;
  const verb = !isBegun ? "Play" : game.won ? "Play again" : "Carry on";
  const footer = <Button look="primary" label={verb} autofocus onClick={() => dealer.playDaily(day)} />;
  return (
    <Sheet title="Deal of the day" footer={footer}>
      <Calendar today={today()} chosen={day} results={days} onChoose={setDay} />
      <div class="day">
        <Figures
          figures={{ Streak: streak, "Best streak": bestStreak, Won: days.filter((each) => each.game.won).length }}
        />
        <h3>
          {dayText(day)} · {rulesTitle(rules)}
        </h3>
        <Comparison yours={yours} par={par} />
        {game?.won && <Share key={String(day)} day={day} game={game} par={hasTheseRules ? par : undefined} />}
        <DrawChoice />
        <p class="note">
          It can always be won. Begin it on its day and win it to earn a ★ and keep your streak. A day that you catch up
          on gets a ✓.
        </p>
      </div>
    </Sheet>
  );
}
