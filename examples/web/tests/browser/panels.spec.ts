// What only a browser can show of the panels and the bars. tests/unit/messages.test.ts has the rest.

import { Game, Profile, Statistics } from "klondike-engine";
import { winnableDealOfTheDay } from "klondike-engine/analysis";
import { winningLine } from "../support/hands";
import { expect, SCREENS, test } from "../support/test";

test.use({ viewport: SCREENS.desktop });

test("only a tap outside closes a panel from outside, and typed text outlasts it", async ({ app, page }) => {
  await app.open("?deal=1");
  await app.press("Menu", "Paste a position");
  const box = page.getByRole("textbox");
  await box.fill("stock: 3C");
  await box.hover();
  await page.mouse.down();
  await page.mouse.move(20, 300);
  await page.mouse.up();
  await expect(box).toBeVisible();
  await page.mouse.click(24, 400);
  await expect(box).toBeHidden();
  await app.press("Menu", "Paste a position");
  await expect(box).toHaveValue("stock: 3C");
  await app.press("Close", "Menu", "Settings");
  await page.getByLabel("Import").dispatchEvent("cancel", { bubbles: true });
  await page.getByLabel("Import").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from("7") });
  await expect(app.dialog.getByRole("alert")).toBeInViewport({ ratio: 0.9 });
});

test("Back closes a panel, then a review, and only then leaves the page", async ({ app, page }) => {
  const back = () => page.evaluate(() => history.back());
  const review = page.getByRole("region", { name: "Review" });
  await app.open("?deal=1");
  await app.draw();
  await app.press("Menu", "Review my moves");
  await expect(review).toBeVisible();
  await app.press("Menu", "Settings");
  await back();
  await expect(app.dialog).toBeHidden();
  await expect(review).toBeVisible();
  await back();
  await expect(review).toBeHidden();

  await app.press("Menu", "I’m stuck in another app", "Fresh deal");
  await page.reload();
  await expect(app.dialog).toContainText("Column 1");
  await back();
  await expect(app.dialog).toBeHidden();
  await page.reload();
  await expect(app.figure("Moves")).toHaveText("1");

  await app.press("Menu", "Close");
  await back();
  await expect(page).toHaveURL("about:blank");
});

test("the focus returns to the cards from a message, and Escape is heard", async ({ app, page }) => {
  await app.open("?deal=1");
  await page.keyboard.press("h");
  await page.getByRole("button", { name: "Play it" }).press("Enter");
  await expect(page.locator(".handle:focus")).toHaveCount(1);
  for (const key of ["1", "Escape"]) await page.keyboard.press(key);
  await expect(page.locator("main > [aria-live]")).toHaveText(/^Put .+ back/);
});

test("the fullest bar fits every screen, and its clock and score can be hidden", async ({ app, page }) => {
  await app.open("?deal=123456789&draw=3&passes=3&scoring=vegas");
  await app.set("Chance meter", true);
  await expect(app.figure("Chance")).toHaveText(/%/);
  for (const viewport of [...Object.values(SCREENS), { width: 568, height: 300 }, { width: 900, height: 600 }]) {
    await page.setViewportSize(viewport);
    const faults = await page.locator(".status :is(dt, dd, p), .toolbar span").evaluateAll((labels) =>
      labels
        .filter((label) => {
          const [box, bar] = [label, label.closest(".status, .toolbar")].map((it) => it?.getBoundingClientRect());
          const size = parseFloat(getComputedStyle(label).fontSize);
          return !box || !bar || size < 12 || box.height > 2 * size || box.left < bar.left || box.right > bar.right;
        })
        .map((label) => label.textContent),
    );
    expect(faults, JSON.stringify(viewport)).toEqual([]);
  }
  await app.set("Show the clock", false);
  await app.set("Show the score", false);
  await expect(page.locator(".status dt")).toHaveText(["Moves", "Pass", "Wins", "Chance"]);
});

test("the deal of the day is won, shared and put on the calendar", async ({ app, page, context }) => {
  const now = new Date(2027, 2, 9, 12);
  await page.clock.setFixedTime(now);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { deal } = winnableDealOfTheDay(2027, 3, 9);
  const game = Game.fromDeal(deal);
  const line = winningLine(game);
  game.playAll(line.slice(0, 1));
  game.playAll(line.slice(1));
  game.undo();
  const profile = Profile.fromParts([{ dealtAt: now.getTime(), save: game.save() }], new Statistics());
  profile.deal(Game.fromDeal(1));
  await app.resume(profile);
  await app.press("New", "Deal of the day", "Carry on");
  await expect(page.getByRole("banner")).toContainText(`Deal ${deal} · Draw 1 · Daily`);
  await app.press("Redo");
  await expect(app.figure("Shortest win", app.dialog)).toHaveText(/^\d+ moves/);
  await app.press("Share my result");
  await expect(app.dialog).toContainText("Copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain(`won in ${line.length} moves`);
  expect(shared).toContain(` ${app.url}?deal=${deal}&draw=1`);
  await app.press("Close", "Menu", "Deal of the day ★");
  await expect(app.dialog.getByRole("radio", { name: /, won$/ })).toBeChecked();
  await expect(app.figure("Streak", app.dialog)).toHaveText("1");
  await app.expectAccessible();
});

test("a tab with no offline copy is offered the new version when its files have gone", async ({ app, page, site }) => {
  await app.open("?deal=1");
  site.edit = (name, body) => {
    if (name.includes("worker")) throw new Error("gone");
    return name === "index.html" ? Buffer.from(String(body).replace("assets/start", "assets/later")) : body;
  };
  await app.press("Can I win?");
  await expect(app.notice).toContainText("could not be loaded");
  await expect(page.getByRole("button", { name: "Update" })).toBeVisible();
});
