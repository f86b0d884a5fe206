// Measures the built site against its budgets. Times need an idle machine, and memory needs Linux.

import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { Game, type Moves, placingOf, Profile } from "klondike-engine";
import { playOut } from "klondike-engine/analysis";
import { cardName } from "#table";
import type { App } from "../support/app";
import { finger, pointOn, winningLine } from "../support/hands";
import { expect, SCREENS, test } from "../support/test";

const SLOWDOWN = 4;

test.use({ viewport: SCREENS.phone, hasTouch: true, reducedMotion: "no-preference", serviceWorkers: "allow" });

function report(name: string, value: number, budget: number, unit: string): void {
  console.log(`${name}: ${value.toFixed(0)} ${unit}, of ${budget}`);
  expect.soft(value, name).toBeLessThan(budget);
}

/** A line, up to where the page would finish by itself. */
function upToFinish(start: Game, line: Moves): Moves {
  const game = Game.load(start.save());
  for (const move of line) {
    game.play(move);
    if (game.canFinish) break;
  }
  return game.moves;
}

const movesToPlay = (game: Game): Moves => upToFinish(game, playOut(game.position, "expert").moves);

/** Clicks as a screen reader does, which is far quicker than a pointer. One tap must be off. */
async function playQuickly({ page }: App, moves: Moves): Promise<void> {
  const targets = moves.map(placingOf).flatMap((move) => {
    const pile = `.handle[data-pile="${move?.to ?? "stock"}"]:last-child`;
    return move ? [`.handle[aria-label^="${cardName(move.card)},"]`, pile] : [pile];
  });
  await page.evaluate(async (targets) => {
    for (const target of targets) {
      document.querySelector<HTMLElement>(target)?.click();
      await Promise.resolve();
    }
  }, targets);
}

test("size", async ({ app, page, site }) => {
  let release = () => {};
  const played = new Promise<void>((resolve) => (release = resolve));
  site.edit = (name, body) => (/^assets\/(?!start)|sw\.js/.test(name) ? played.then(() => body) : body);
  await app.open("?deal=1");
  await app.card("AH").tap();
  await expect(app.figure("Moves")).toHaveText("1");
  report("gzipped, before the first move", site.kilobytes(), 250, "kB");
  release();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  report("gzipped, in all", site.kilobytes(), 1300, "kB");
});

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

/** How long each task on the page's thread took, in milliseconds: by the clock (`dur`), or of processor time. */
function taskTimes(trace: Buffer, kind: "dur" | "tdur"): number[] {
  const { traceEvents } = JSON.parse(String(trace)) as { traceEvents: TraceEvent[] };
  const thread = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const pages = new Set(traceEvents.filter(({ args }) => args.name === "CrRendererMain").map(thread));
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && pages.has(thread(event)));
  return tasks.map((task) => (task[kind] ?? 0) / 1000);
}

/** A thousand games, and a shelf that is full of long ones. */
function longHistory(inPlay: Game): Profile {
  const profile = Profile.fromGame(Game.fromDeal(1001));
  for (let deal = 1; deal <= 1000; deal++) {
    const game = Game.fromDeal(deal);
    profile.deal(game);
    for (const move of deal > 800 ? playOut(game.position, "priority").moves : (["draw"] as const)) {
      profile.act({ play: [move] });
    }
  }
  profile.deal(inPlay);
  return profile;
}

// Chromium's throttle spins on a core of its own, and multiplies any wait for a core too.
const SLOWINGS = [
  { how: "throttled", rate: SLOWDOWN, kind: "dur" },
  { how: "processor time", rate: 1, kind: "tdur" },
] as const;

for (const { draw, how, rate, kind } of SLOWINGS.flatMap((slowing) => [1, 3].map((draw) => ({ draw, ...slowing })))) {
  test(`moves at draw ${draw}, ${how}`, async ({ app, page, context, browser }) => {
    const game = Game.fromDeal(4, { draw });
    const line = upToFinish(game, winningLine(game));
    await app.resume(longHistory(game));
    await app.set("Chance meter", true);
    await expect(app.figure("Chance")).toHaveText(/%/);
    await pointOn(app.pile("stock")); // Playwright loads its own script into the page, which is no move.
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    // Without "-*", Chromium traces all its usual categories too, and that lengthens the tasks.
    await browser.startTracing(page, { categories: ["-*", "disabled-by-default-devtools.timeline"] });
    for (const move of line) {
      await finger(app, move, game);
      game.play(move);
      // No undo moves more cards than that of a redeal.
      for (const name of move === "redeal" ? ["Undo", "Redo"] : []) await page.getByRole("button", { name }).tap();
    }
    await page.waitForSelector(".cascade");
    const times = taskTimes(await browser.stopTracing(), kind).map((time) => (time * SLOWDOWN) / rate);
    expect(times.length, "tasks in the trace").toBeGreaterThan(line.length);
    console.log(`${times.filter((time) => time >= 50).length} of ${times.length} tasks took 50 ms or more`);
    report(`longest task at draw ${draw}, ${how}, ${SLOWDOWN} times slower`, Math.max(...times), 50, "ms");
  });
}

/** From the key to the words in the page. */
function timeHint({ page }: App): Promise<number> {
  return page.evaluate(async () => {
    const asked = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
    await new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(".notice:not(.notice-busy)")) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
    return performance.now() - asked;
  });
}

// Chromium cannot slow a worker down, so the whole wait is multiplied instead.
test("hints", async ({ app }) => {
  const times: number[] = [];
  for (const [deal, draw] of [1, 4].flatMap((deal) => [1, 3].map((draw) => [deal, draw] as const))) {
    await app.open(`?deal=${deal}&draw=${draw}`);
    await app.set("One tap moves a card", false);
    await timeHint(app); // This one waits for the solver to load.
    for (const move of movesToPlay(Game.fromDeal(deal, { draw })).slice(0, -1)) {
      await playQuickly(app, [move]);
      times.push(SLOWDOWN * (await timeHint(app)));
    }
  }
  const percentile = times.sort((one, other) => one - other)[Math.floor(0.99 * times.length)] ?? NaN;
  report(`99th percentile of ${times.length} hints, times ${SLOWDOWN}`, percentile, 300, "ms");
});

/** A slow person's seconds: to find a control and tap it, and to go to the other app, learn some cards and come back. */
const PACE = { tap: 2, glance: 8, cardsInMind: 3 };

test("entering a deal", async ({ app, page }) => {
  const tap = async (name: string): Promise<void> => {
    await page.waitForTimeout(1000 * PACE.tap);
    await page.getByRole("button", { name, exact: true }).tap();
  };
  await app.open();
  const began = performance.now();
  for (const name of ["Menu", "I’m stuck in another app", "Fresh deal"]) await tap(name);
  for (const [index, card] of Game.fromDeal(1).view.known.faceUp.flat().entries()) {
    if (index % PACE.cardsInMind === 0) await page.waitForTimeout(1000 * PACE.glance);
    await tap(cardName(card));
  }
  await tap("Get advice");
  await expect(app.dialog).toContainText("Chance of a win");
  report("from the table to the first advice", (performance.now() - began) / 1000, 60, "s");
});

/** The private memory of the largest page, its workers included, as Chromium's task manager counts it. */
async function megabytes(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const pages = processInfo.filter(({ type }) => type === "renderer");
  const kibibytes = pages.map(({ id }) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]);
  return (Math.max(...kibibytes.map(Number)) * 1024) / 1e6;
}

test("memory", async ({ app, page, browser }) => {
  await app.open();
  await app.set("One tap moves a card", false);
  await app.set("Chance meter", true);
  for (let deal = 1; deal <= 200; deal++) {
    await app.paste(String(deal));
    await timeHint(app);
    const game = Game.fromDeal(deal);
    const moves = movesToPlay(game);
    await playQuickly(app, moves);
    game.playAll(moves);
    if (game.canFinish) {
      await page.keyboard.press("d"); // Any key for the table hurries the finish.
      await app.dialog.waitFor();
      await page.keyboard.press("Escape");
    }
    if (deal % 10 !== 5) continue;
    await app.press("Menu", "Review my moves", "Back to my game");
  }
  expect(Number(await app.figure("Wins").innerText())).toBeGreaterThan(100);
  // At this pace the browser gets none of the idle time in which it collects garbage.
  console.log(`memory after 200 games, garbage included: ${(await megabytes(browser)).toFixed(0)} MB`);
  await page.requestGC();
  report("memory after 200 games", await megabytes(browser), 150, "MB");
});
