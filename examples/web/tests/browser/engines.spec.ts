// The other tests run in Chromium alone. This one is the same in each of the three engines.

import { writeFile } from "node:fs/promises";
import { Game, type Move, placingOf } from "klondike-engine";
import { type Browser, BROWSERS, type Spot } from "../support/browsers";
import { winningLine } from "../support/hands";
import { expect, test } from "../support/test";

const card = (name: string) => `document.querySelector('.handle[data-thing="${name}"]')`;
const pile = (name: string) => `document.querySelector('.handle[data-pile="${name}"]:last-child')`;
const button = (name: string) => `[...document.querySelectorAll("button")].find((it) => it.textContent == "${name}")`;

/** Clicks one thing, or drags from the first to the last. */
async function use(browser: Browser, ...things: string[]): Promise<void> {
  const spot = "({ x, y, width }) => ({ x: Math.round(x + width / 2), y: Math.round(y + 6) })";
  const spots = `[${things.join()}].map((thing) => thing.getBoundingClientRect()).map(${spot})`;
  await browser.stroke(await browser.evaluate<Spot[]>(spots));
}

function play(browser: Browser, move: Move): Promise<void> {
  const placing = placingOf(move);
  return placing ? use(browser, card(placing.card), pile(placing.to)) : use(browser, pile("stock"));
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(`${name} gives a hint, keeps the game over a reload, and plays it to a win`, async ({ site }, info) => {
    const browser = await launch();
    const expectText = (text: RegExp) => expect.poll(() => browser.evaluate("document.body.textContent")).toMatch(text);
    try {
      await browser.open(`${site.url}?deal=1&draw=3`);
      await expectText(/Moves0/);
      const game = Game.fromDeal(1, { draw: 3 });
      for (const move of winningLine(game)) {
        await play(browser, move);
        game.play(move);
        if (game.canFinish) break;
        if (game.moves.length !== 10) continue;
        await use(browser, button("Hint"));
        await expectText(/Play it/);
        await browser.reload();
        await expectText(/Moves10/);
      }
      game.finish();
      await expectText(new RegExp(`You won!Score${game.score}Time[\\d:]+Moves${game.moves.length}`));
    } finally {
      const picture = browser.screenshot().then((png) => writeFile(info.outputPath("end.png"), png));
      await picture.finally(() => browser.close());
    }
  });
}

for (const [lack, script] of Object.entries({
  "WebAssembly's vectors": "WebAssembly.validate = () => false",
  ":has()": "CSS.supports = () => false",
})) {
  test(`a browser without ${lack} is told that it is too old`, async ({ app, page }) => {
    await page.addInitScript(script);
    await page.goto(app.url, { waitUntil: "commit" });
    await expect(page.getByText(/too old.*Safari 16\.4/)).toBeVisible();
    await app.pause();
    await expect(page.getByRole("button")).toHaveCount(0);
  });
}
