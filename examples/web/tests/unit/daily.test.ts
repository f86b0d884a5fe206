import { dealOfTheDay, dealPosition } from "klondike-engine";
import { solve } from "klondike-engine/analysis";
import { afterEach, expect, test, vi } from "vitest";
import { dailyRecord, parOf, today } from "../../src/app/daily";
import { gameTitle } from "../../src/app/title";
import { dateOf, type Day, expertText, sharedText, shortestText } from "../../src/words/daily";
import { Headless } from "../support/headless";

afterEach(() => vi.useRealTimers());

const itIs = (day: Day) => vi.useFakeTimers({ now: dateOf(day), toFake: ["Date"] });

async function begin(app: Headless, day: Day): Promise<Headless> {
  app.dealer.playDaily(day);
  await app.settled();
  return app;
}

test("the deal of the day can be won, even when the day's own shuffle can't", async () => {
  itIs([2026, 12, 29]);
  expect(solve(dealPosition(dealOfTheDay(...today()))).verdict).toBe("unwinnable");
  const app = await begin(new Headless(), today());
  expect(gameTitle(app.store)).toEqual(["Deal 120261229", "Draw 1", "Daily"]);
  expect(dailyRecord(app.win()).streak).toBe(1);
});

test("a streak runs on to another device, and catching up does not mend it", async () => {
  itIs([2026, 12, 31]);
  const phone = (await begin(new Headless(), today())).win();
  itIs([2027, 1, 1]);
  const laptop = (await begin(new Headless(), today())).win();
  expect(dailyRecord(await laptop.import(phone.store.export())).streak).toBe(2);
  itIs([2027, 1, 5]);
  const { streak, bestStreak, days } = dailyRecord((await begin(laptop, [2027, 1, 2])).win());
  expect([streak, bestStreak, days.map(({ isWonOnTime }) => isWonOnTime)]).toEqual([0, 2, [true, true, false]]);
});

test("a result is one line, with the shortest win and a link", async () => {
  itIs([2027, 1, 1]);
  const app = (await begin(new Headless(), today())).draw();
  app.store.passTime(245);
  const { inPlay } = app.win().store;
  const par = await parOf(app, today(), inPlay.rules, new AbortController().signal);
  expect(par.shortest?.moves).toBeLessThanOrEqual(inPlay.moves);
  const shortest = (isProved: boolean) => shortestText({ ...par, shortest: { moves: 99, isProved } });
  expect([true, false].map(shortest)).toEqual(["99 moves", "99 moves or fewer"]);
  expect(expertText(par)).toMatch(/^won in \d+ moves$|^lost, with/);
  expect(sharedText(today(), inPlay, 3, par, "LINK")).toBe(
    `Klondike, 1 January 2027 (draw 1): won in ${inPlay.moves} moves and 4:05, with no help. ` +
      `Shortest win: ${shortestText(par)}. 3 days in a row. LINK`,
  );
});
