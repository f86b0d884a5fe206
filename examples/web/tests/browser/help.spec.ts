import { chanceText, Game, pointsText, Profile } from "klondike-engine";
import { review as reviewOf } from "klondike-engine/analysis";
import { winningLine } from "../support/hands";
import { NEARLY_WON } from "../support/positions";
import { expect, SCREENS, test } from "../support/test";

test.use({ viewport: SCREENS.phone });

/** It can be won, but not once the stock has gone by three times. */
const THREE_PASSES = "?deal=1&draw=3&passes=3";
const TO_THE_END_OF_THE_STOCK = 26;

test("a hint shows its reason on the table, and counts as help", async ({ app, page }) => {
  await app.open("?deal=1");
  await app.press("Hint");
  await expect(app.notice).toContainText(/This .+ Chance of a win:\s\d+%/);
  await expect(page.locator(".ring")).toBeVisible();
  await app.expectAccessible();
  await app.press("Play it", "Menu", "Statistics");
  await expect(app.dialog.getByRole("listitem")).toContainText("with help");
});

test("the hints and the chance meter are sent no hidden card", async ({ app, page }) => {
  const sent: string[] = [];
  await page.exposeFunction("overhear", (text: string) => sent.push(text));
  await page.addInitScript(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...args) {
      overhear(JSON.stringify(args[0].argumentList));
      post.apply(this, args);
    };
  }`);
  await app.open("?deal=1");
  await app.set("Chance meter", true);
  await expect(app.figure("Chance")).toHaveText(/\d%/);
  await app.press("Hint");
  await expect(app.notice).toContainText("Chance of a win");
  const named = new Set(sent.join().match(/(?<![A-Z0-9])[A2-9TJQK][CDHS]\b/g));
  expect(named).toEqual(new Set(Object.values(Game.fromDeal(1).table.piles).flat().filter(Boolean)));
});

test("a lost game goes back to its last winnable moment, and a solution wins from there", async ({ app, page }) => {
  await app.open(THREE_PASSES);
  await app.draw(TO_THE_END_OF_THE_STOCK);
  await app.press("Can I win?");
  await expect(app.notice).toContainText("No, it cannot be won now");
  await app.press("Go back there", "Can I win?");
  await expect(app.notice).toContainText("Yes, it can still be won");
  await app.press("Watch a solution");
  await expect(page.getByText("Move 2 of")).toBeVisible();
  await page.getByRole("slider").press("End");
  await app.expectAccessible();
  await app.press("Play from here");
  await expect(app.dialog).toContainText("You won!");
  await expect(app.dialog).not.toContainText("No help");
});

test("a deal that never could be won says why, and lights its cards up", async ({ app, page }) => {
  await app.open("?deal=33");
  const dealt = await app.cards();
  await app.press("Can I win?");
  await expect(app.notice).toContainText("No, and it never could");
  await app.press("Why?");
  await expect(page.getByText("can never move")).toBeInViewport();
  await expect(page.getByText("Nothing can ever change that")).toBeHidden();
  await page.getByText("The whole proof").click();
  await expect(page.getByText("Nothing can ever change that")).toBeVisible();
  await expect(page.locator(".card.up.marked").first()).toBeVisible();
  await app.expectAccessible();
  await app.press("Back to my game");
  expect(await app.cards()).toEqual(dealt);
});

test("a pasted position can be solved", async ({ app, page }) => {
  await app.open();
  await app.paste(NEARLY_WON, "Solve");
  await expect(page.getByText("That wins.")).toBeVisible();
});

test("a search can be cancelled, and play goes on meanwhile", async ({ app, page, site }) => {
  site.edit = (name, body) => (name.includes("analysis.packed") ? new Promise(() => {}) : body);
  await app.open("?deal=1");
  await expect.poll(() => page.workers().length).toBe(1);
  await app.press("Can I win?");
  await expect.poll(() => page.workers().length).toBe(2);
  await app.press("Cancel");
  await expect.poll(() => page.workers().length).toBe(1);
  await app.press("Hint");
  await app.draw();
  await expect(app.figure("Moves")).toHaveText("1");
  await expect(app.notice).toHaveCount(0);
});

test("if the solver fails to load, the page says so and tries again", async ({ app, site }) => {
  site.edit = (name, body) => (name.includes("analysis.packed") ? Promise.reject(new Error("lost")) : body);
  await app.open("?deal=1");
  await app.press("Hint");
  await expect(app.notice).toContainText("could not be loaded");
  site.edit = (_, body) => body;
  await app.press("Hint");
  await expect(app.notice).toContainText("Chance of a win");
});

test("a review graphs the chance, and steps to the moves that mattered", async ({ app, page }) => {
  await app.open(THREE_PASSES);
  await app.draw(TO_THE_END_OF_THE_STOCK);
  await app.set("Chance meter", true);
  await app.press("Menu", "Review my moves");
  const review = page.getByRole("region", { name: "Review" });
  await expect(review.getByRole("img", { name: /Chance of a win, from \d+%/ })).toBeVisible();
  const game = Game.fromDeal(1, { draw: 3, passes: 3 });
  while (game.moves.length < TO_THE_END_OF_THE_STOCK) game.play(game.stockMove());
  const { luck, skill, moves, firstChance } = reviewOf(game.start, game.moves);
  await expect(app.figure("Luck", review)).toHaveText(`${pointsText(luck)}%`);
  await expect(app.figure("Slips", review)).toHaveText(`${pointsText(skill)}%`);
  const marked = review.getByRole("listitem").first();
  const number = parseInt(await marked.innerText());
  await marked.getByRole("button").click();
  await expect(review).toContainText(`Move ${number} of ${TO_THE_END_OF_THE_STOCK}`);
  await expect(app.figure("Chance")).toHaveText(chanceText(moves[number - 2]?.chance ?? firstChance));
  await app.expectAccessible();
  await app.press("Play from here");
  await expect(app.figure("Moves")).toHaveText(String(number - 1));
});

test("the study runs, and puts the player on its ladder", async ({ app, page }) => {
  const won = Game.fromDeal(1);
  won.playAll(winningLine(won));
  await app.resume(Profile.fromGame(won));
  await app.paste(NEARLY_WON);
  await app.card("QH").click();
  await expect(app.dialog).toContainText("You won!");
  await app.press("Close", "Menu", "The study");
  await page.getByRole("radio", { name: "200", exact: true }).check();
  await expect(app.dialog.getByRole("progressbar")).toHaveCount(0);
  await app.press("Start", "Stop");
  await expect(app.dialog.getByRole("status")).toContainText("Stopped.");
  await app.press("Start again", "Close", "Menu", "The study");
  await expect(app.dialog).toContainText("200 of 200 deals");
  await expect(
    app.dialog
      .getByRole("listitem")
      .filter({ hasText: /every card known/i })
      .first(),
  ).toContainText("87.5%");
  await expect(app.dialog).toContainText("You (1 of 1)"); // The pasted position does not count.
  await app.expectAccessible();
  await app.press("Close");
  await expect.poll(() => page.workers().length).toBe(1);
});
