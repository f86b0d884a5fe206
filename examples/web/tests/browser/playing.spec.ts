import { dealPosition, writePosition } from "klondike-engine";
import { solve } from "klondike-engine/analysis";
import { pointOn } from "../support/hands";
import { NEARLY_WON, STUCK } from "../support/positions";
import { expect, SCREENS, test } from "../support/test";

test.use({ viewport: SCREENS.desktop });

test("undo, redo, and a restart or a new deal that can be taken back", async ({ app }) => {
  await app.open("?deal=1");
  const dealt = await app.cards();
  await app.card("AH").click();
  await app.draw();
  const played = await app.cards();
  await app.press("Undo", "Undo");
  expect(await app.cards()).toEqual(dealt);
  await app.press("Redo", "Redo", "Menu", "Restart");
  expect(await app.cards()).toEqual(dealt);
  await app.press("Go back to it");
  expect(await app.cards()).toEqual(played);
  await app.press("New", "Deal");
  await app.page.reload();
  await app.press("Menu", "Resume last game");
  expect(await app.cards()).toEqual(played);
});

test("a game left for a new one can be resumed", async ({ app }) => {
  await app.open("?deal=1");
  await app.card("AH").click();
  await app.press("New", "Deal");
  await app.draw();
  await app.press("Menu", "Statistics", "Resume");
  await expect(app.pile("foundation-H")).toHaveAccessibleName("ace of hearts, hearts foundation");
});

test("the cards play before the menus have loaded, and if they never do", async ({ app, site }) => {
  site.edit = (name, body) => (name.includes("panels") ? Promise.reject(new Error("lost")) : body);
  await app.open("?deal=1");
  await expect(app.notice).toContainText("The menus could not be loaded");
  await app.draw();
  await expect(app.figure("Moves")).toHaveText("1");
});

test("a bad drop goes back, and a double click is one move", async ({ app, page }) => {
  await app.open("?deal=1");
  await app.card("KC").dragTo(app.card("4S"));
  await expect(app.figure("Moves")).toHaveText("0");
  await app.card("8H").click();
  await app.card("AH").dblclick({ position: { x: 20, y: 20 } });
  await expect(app.figure("Moves")).toHaveText("2");
  await expect(page.locator("[aria-live]")).toHaveText(/ace of hearts to its foundation. Turned up king of spades/);
});

test("input does not wait for the cards to land", async ({ app, page }) => {
  await app.open("?deal=1");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addStyleTag({ content: ".card, .card > div { transition-duration: 100s !important }" });
  const { x, y } = await pointOn(app.pile("stock"));
  await page.mouse.click(x, y, { clickCount: 9 });
  await app.card("AC").click();
  await expect(app.pile("foundation-C")).toHaveAccessibleName(/ace of clubs/);
});

test("no hidden card is in the page", async ({ app, page }) => {
  await app.open("?deal=1");
  await app.card("AH").click();
  await app.press("Undo");
  await expect(page.locator(".card-face:not(:empty)")).toHaveCount(7);
  expect(await page.locator(".table").innerHTML()).not.toMatch(/\bKS\b|king of spades/);
});

test("safe cards go home by themselves, and a certain win can be left to finish", async ({ app }) => {
  await app.open("?deal=1");
  await app.set("Send safe cards home", true);
  await app.card("8H").click();
  await expect(app.pile("foundation-H")).toHaveAccessibleName(/ace of hearts/);

  await app.set("Send safe cards home", false);
  await app.set("Finish a certain win", false);
  await app.paste(NEARLY_WON);
  await app.card("QH").click();
  await app.press("Finish");
  await expect(app.dialog).toContainText("You won!");
});

test("the panel for a win closes by Escape, and when the win is undone", async ({ app, page }) => {
  await app.open();
  for (const close of [() => page.getByRole("button", { name: "Undo" }).click(), () => page.keyboard.press("Escape")]) {
    await app.paste(NEARLY_WON);
    await app.card("QH").click();
    await expect(app.dialog).toContainText("You won!");
    await close();
    await expect(app.dialog).toHaveCount(0);
  }
});

test("with reduced motion, nothing moves", async ({ app, page }) => {
  await app.open();
  await app.paste(NEARLY_WON);
  await app.card("QH").click();
  await expect(app.dialog).toContainText("You won!");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await app.expectAccessible();
});

test("a dead end is announced", async ({ app, page }) => {
  await app.open();
  await app.press("New");
  await page.getByText("More rules").click();
  await page.getByLabel("Cards may come back").uncheck();
  await app.press("Close");
  await app.paste(STUCK);
  await expect(app.notice).toContainText(/No move is left|No move can make progress/);
  await page.setViewportSize(SCREENS["small phone"]);
  for (const button of await app.notice.getByRole("button").all()) await expect(button).toBeInViewport({ ratio: 1 });
});

test("Vegas limits the passes and carries its bankroll", async ({ app, page }) => {
  await app.open("?deal=1&passes=1&scoring=vegas");
  await app.card("AH").click();
  await app.draw(25);
  await expect(app.figure("Moves")).toHaveText("25");
  await expect(app.notice).toContainText(/pass/);
  await app.press("New");
  await page.getByRole("radio", { name: "Vegas" }).check();
  await page.getByRole("radio", { name: "Draw 3" }).check();
  await app.press("Deal");
  await app.draw();
  await expect(app.figure("Pass")).toHaveText("1/3");
  await expect(app.figure("Bank")).toHaveText("−\u2060$99");
  await app.press("New");
  await page.getByText("More rules").click();
  await page.getByLabel("Cards drawn at a time").selectOption({ label: "1" });
  await app.press("Deal");
  await expect(app.figure("Pass")).toHaveText("1/1");
});

test("the timer starts at the first move, and stops out of sight", async ({ app, page }) => {
  await page.clock.install();
  await app.open("?deal=1&scoring=timed");
  await page.clock.pauseAt(Date.now() + 600_000);
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await app.card("AH").click();
  await page.clock.runFor(10_500);
  await setHidden(true);
  await page.clock.runFor(60_000);
  await setHidden(false);
  await page.clock.runFor(2200);
  await expect(app.figure("Time")).toHaveText("0:12");
  await expect(app.figure("Score")).toHaveText("13");
});

test("a winnable deal can be won, and is named so", async ({ app, page }) => {
  await app.open("?deal=2");
  await app.press("New");
  await page.getByRole("radio", { name: "Winnable", exact: true }).check();
  await app.press("Deal");
  await expect(page.getByRole("banner")).toContainText("Draw 1 · Winnable");
  const deal = /Deal (\d+)/.exec(await page.getByRole("banner").innerText())?.[1] ?? "";
  expect(solve(dealPosition(deal)).verdict).toBe("winnable");
});

test("a copied link opens the same game, and does not restart it", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const query = "?deal=greenfelt:815&draw=3&no-take-back";
  await app.open(query);
  await app.draw();
  await app.press("Menu", "Copy a link");
  await expect(app.notice).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(app.url + query);
  await app.open(query);
  await expect(app.figure("Moves")).toHaveText("1");
});

test("a bad link gets its cause as text, and costs no game", async ({ app, page }) => {
  await app.open("?deal=1");
  await app.draw();
  for (const [query, cause] of [
    ["?deal=<img src=x>", "<img src=x>"],
    ["?deal=17&draw=9", "7"],
    ["?deal=99999999999999999999999", "9999"],
  ] as const) {
    await app.open(query);
    await expect(app.notice).toContainText("This link cannot be opened");
    await expect(app.notice).toContainText(cause);
    await expect(page.locator("img")).toHaveCount(0);
    await expect(app.figure("Moves")).toHaveText("1");
  }
});

test("a position is pasted in any format, or refused with its cause", async ({ app, page }) => {
  await app.open("?deal=1");
  const dealt = await app.cards();
  for (const format of ["native", "solvitaire", "digits", "pysol", "sigoden"] as const) {
    await app.paste("5");
    await app.paste(writePosition(dealPosition(1), format));
    expect(await app.cards()).toEqual(dealt);
  }
  await app.press("Menu", "Paste a position");
  await page.getByRole("textbox").fill(writePosition(dealPosition(1), "pysol"));
  await expect(app.dialog.getByRole("status")).toContainText("in the pysol format");
  await page.getByRole("textbox").fill(writePosition(dealPosition(1), "native").replace("KD", "<img>"));
  await app.press("Play");
  await expect(app.dialog.getByRole("alert")).toContainText("img");
  await expect(page.locator("img")).toHaveCount(0);
});
