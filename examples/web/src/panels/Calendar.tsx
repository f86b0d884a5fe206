import type { DayResult } from "klondike-engine";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../widgets/controls";
import { dateOf, type Day, dayOf, dayText, isSameDay } from "../words/daily";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
/** The record knows a daily deal for a year after its date. */
const MOST_MONTHS_BACK = 11;

const OUTCOMES = {
  won: { sign: "★", words: "won" },
  late: { sign: "✓", words: "won on a later day" },
  begun: { sign: "•", words: "begun" },
  unplayed: { sign: "", words: "not played" },
};

function outcomeOf(result: DayResult | undefined): keyof typeof OUTCOMES {
  if (!result) return "unplayed";
  return result.isWonOnTime ? "won" : result.game.won ? "late" : "begun";
}

interface CalendarProps {
  today: Day;
  chosen: Day;
  results: DayResult[];
  onChoose: (day: Day) => void;
}

export function Calendar({ today, chosen, results, onChoose }: CalendarProps): JSX.Element {
  const [monthsBack, setMonthsBack] = useState(0);
  const first = dateOf([today[0], today[1] - monthsBack, 1]);
  const [year, month] = dayOf(first);
  const length = dateOf([year, month + 1, 0]).getDate();
  const days = Array.from({ length }, (_, index): Day => [year, month, index + 1]);
  return (
    <div class="calendar">
      <div class="calendar-head">
        <Button
          look="icon"
          icon="back"
          label="Earlier month"
          disabled={monthsBack === MOST_MONTHS_BACK}
          onClick={() => setMonthsBack(monthsBack + 1)}
        />
        <b aria-live="polite">{first.toLocaleDateString("en-GB", { month: "long", year: "numeric" })}</b>
        <Button
          look="icon"
          icon="forward"
          label="Later month"
          disabled={monthsBack === 0}
          onClick={() => setMonthsBack(monthsBack - 1)}
        />
      </div>
      <fieldset class="calendar-days" aria-label="Day">
        {WEEKDAYS.map((name) => (
          <small key={name} aria-hidden="true">
            {name}
          </small>
        ))}
        {days.map((day) => {
          const outcome = outcomeOf(results.find(({ game }) => isSameDay(game.day, day)));
          const column = day[2] === 1 ? first.getDay() || 7 : "auto";
          return (
            <label key={String(day)} class={`day-${outcome}`} style={{ gridColumn: String(column) }}>
              <input
                type="radio"
                name="day"
                aria-label={`${dayText(day)}, ${OUTCOMES[outcome].words}`}
                checked={isSameDay(day, chosen)}
                disabled={dateOf(day) > dateOf(today)}
                onChange={() => onChoose(day)}
              />
              {day[2]}
              <i aria-hidden="true">{OUTCOMES[outcome].sign}</i>
            </label>
          );
        })}
      </fieldset>
    </div>
  );
}
