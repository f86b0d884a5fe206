// `<klondike-table>`, on a page of someone else's.

import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { Game, type Move, writeView } from "klondike-engine";
import { App } from "../support/app";
import { finger, mouse, pileKeys, playToWin } from "../support/hands";
import { NEARLY_WON } from "../support/positions";
import { test as base, snippets, WEB } from "../support/project";

const REFERENCE = "../../docs/reference/table-element.md";
const SERVER_GUIDE = "../../docs/guides/playing-on-a-server.md";
const IMPORTS = { "klondike-engine": "./js/game.js", "klondike-engine/table": "./dist/table.js" };

const test = base.extend<{ open: (body: string, script?: string) => Promise<App> }>({
  open: async ({ serve, page }, use) => {
    const { url } = await serve(join(WEB, "engine"));
    await use(async (body, script = 'import "klondike-engine/table";') => {
      const html = `<!doctype html><html lang="en"><title>A page</title><meta name="viewport" content="width=device-width">
        <script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>
        <main><h1>A page</h1>${body}</main><script type="module">${script}</script>`;
      await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: html }));
      await page.goto(url);
      await page.evaluate(async () => void (await customElements.whenDefined("klondike-table")));
      return new App(page, url);
    });
  },
});

const BUTTONS =
  '<button id="undo">Undo</button><button id="new">New</button><button id="hint">Hint</button><output></output>';
const withButtons = (attributes: string): [string, string] => [
  `<klondike-table ${attributes}></klondike-table>${BUTTONS}`,
  snippets(REFERENCE, "js")[0] ?? "",
];

const setAttribute = (page: Page, name: string, value: string) =>
  page.locator("klondike-table").evaluate((table, { name, value }) => table.setAttribute(name, value), { name, value });

test("a whole game is played by the keyboard, and nothing is stored", async ({ open, page }) => {
  const app = await open(...withButtons('deal="4" draw="3"'));
  await app.expectAccessible();
  await page.keyboard.press("Tab");
  const game = Game.fromDeal(4, { draw: 3 });
  await playToWin(app, game, pileKeys);
  await expect(page.locator("output")).toHaveText(`You won in ${game.moves.length} moves!`);
  expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
});

for (const [name, hand] of Object.entries({ mouse, finger })) {
  test.describe(`by ${name}`, () => {
    test.use({ hasTouch: name === "finger", reducedMotion: "no-preference" });

    test("cards move, and a certain win finishes with a cascade that follows the box", async ({ open, page }) => {
      const app = await open(...withButtons('deal="1"'));
      const game = Game.fromDeal(1);
      for (const move of ["8H-3", "AH-F", "draw", "KS-1"] as const) {
        await hand(app, move, game);
        game.play(move);
      }
      expect(await page.evaluate(() => document.querySelector("klondike-table")?.game?.moves)).toEqual(game.moves);
      await setAttribute(page, "position", NEARLY_WON);
      await app.pause();
      await app.card("QH").click();
      await expect(page.locator("output")).toContainText("You won");
      await page.setViewportSize({ width: 416, height: 800 });
      await expect(page.locator(".cascade")).toHaveJSProperty("width", 400);
    });
  });
}

test("undo, a hint and a new game; and removal ends the worker but keeps the game", async ({ open, page }) => {
  const app = await open(...withButtons('deal="1"'));
  const dealt = await app.cards();
  await app.card("AH").click();
  await expect(page.locator("output")).toHaveText("Score: 15");
  await app.press("Undo", "Hint");
  await expect(page.locator(".ring")).toHaveCount(1);
  expect(await app.cards()).toEqual(dealt);

  await app.draw();
  const played = await app.cards();
  const table = await page.locator("klondike-table").elementHandle();
  await table.evaluate((element) => element.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  await table.evaluate((element) => document.body.append(element));
  expect(await app.cards()).toEqual(played);
  await app.press("New");
  await expect(app.pile("stock")).toHaveAccessibleName(/24 left/);
});

test("two tables and their page leave each other alone", async ({ open, page }) => {
  const table = '<klondike-table deal="1" style="height: 300px"></klondike-table>';
  const style = "<style>div, button { display: none } * { --cloth: red } #blue { --klondike-cloth: blue }</style>";
  const app = await open(`${style}${table}<section id="blue">${table}</section><p class="card">Mine</p><input>`);
  await app.card("AH").first().click();
  await page.keyboard.press("d");
  await page.locator("input").pressSequentially("d1w");
  await expect(page.locator("input")).toHaveValue("d1w");
  const moves = await page.evaluate(() =>
    [...document.querySelectorAll("klondike-table")].map(({ game }) => game?.moves),
  );
  expect(moves).toEqual([["AH-F", "draw"], []]);
  await expect(page.locator("#blue .card-face:not(:empty)")).toHaveCount(7);
  await expect(page.locator(".table").first()).toHaveCSS("background-color", "rgb(28, 112, 73)");
  await expect(page.locator("#blue .table")).toHaveCSS("background-color", "rgb(0, 0, 255)");
  await expect(page.getByText("Mine")).toHaveCSS("position", "static");
});

test("a diagram only shows, and a bad attribute gives its cause as text", async ({ open, page }) => {
  const app = await open(snippets(REFERENCE, "html")[0] ?? "");
  const shown = await app.cards();
  await app.card("AH").click();
  expect(await app.cards()).toEqual(shown);
  await setAttribute(page, "draw", "<img>");
  await expect(page.locator(".complaint")).toContainText('draw must be a number, not "<img>"');
  await setAttribute(page, "draw", "3");
  expect(await app.cards()).toEqual(shown);
});

test("the guide's page plays a game that a server keeps", async ({ open, page }) => {
  const game = Game.fromDeal(1);
  let answer = Promise.resolve(true);
  await page.route("**/game", async (route) => {
    const move = route.request().postData() as Move | null;
    if (!(await answer)) return route.abort();
    if (move) game.play(move);
    await route.fulfill({ body: writeView(game.view) });
  });
  const app = await open(snippets(SERVER_GUIDE, "html")[0] ?? "", snippets(SERVER_GUIDE, "js")[0]);
  await app.card("AH").waitFor();

  let settle: (isAnswered: boolean) => void = () => {};
  answer = new Promise((resolve) => (settle = resolve));
  await app.card("AH").click();
  await expect(app.pile("foundation-H")).toHaveAccessibleName(/ace of hearts/);
  await expect(app.pile("column-7")).toHaveAccessibleName(/face-down/);
  await app.draw();
  settle(false);
  await expect(app.pile("column-7")).toHaveAccessibleName(/ace of hearts/);

  answer = Promise.resolve(true);
  await app.card("AH").click();
  await expect(app.pile("column-7")).toHaveAccessibleName(/king of spades/);
  expect(game.moves).toEqual(["AH-F"]);
});
