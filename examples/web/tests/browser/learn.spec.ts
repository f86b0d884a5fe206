import { Game, Profile } from "klondike-engine";
import { playOut } from "klondike-engine/analysis";
import { expect, SCREENS, test } from "../support/test";

test.use({ viewport: SCREENS.phone });

test("a mistake is tried again, and the statistics lead to a lesson, while the game waits", async ({ app }) => {
  const profile = Profile.fromGame(Game.fromDeal(5, { draw: 3 }));
  const playCarelessly = () => profile.act({ play: playOut(profile.game.position, "priority").moves });
  playCarelessly();
  profile.deal(Game.fromDeal(5, { draw: 3 }));
  playCarelessly();
  await app.resume(profile);
  const own = await app.cards();
  const saying = app.dialog.locator(".saying");

  await app.press("Menu", "Review my moves");
  await app.page.getByText("Luck is what").scrollIntoViewIfNeeded();
  await expect(app.page.getByRole("button", { name: "Back to my game" })).toBeInViewport({ ratio: 0.9 });
  await app.page.getByRole("button", { name: "Try my mistakes" }).click();
  await expect(saying).toContainText("Find a better move");
  await app.page.reload();
  await expect(saying).toContainText("Find a better move");
  await app.press("Show me");
  await expect(saying).toContainText("Now play it yourself");
  await expect(app.dialog.getByRole("button", { name: "Show me" })).toBeDisabled();
  await app.press("Back to the review");
  await app.press("Back to my game", "Menu", "Statistics");
  await expect(app.dialog).toContainText("Breaking this habit costs you most");
  await expect(app.dialog).toContainText(/The one game so far gave away \d+ points/);
  await app.expectAccessible();

  await app.press("Learn it", "Lessons");
  await app.dialog.getByRole("button", { name: "Choose the best way" }).click();
  await expect(saying).toContainText("Two queens");
  await app.page.reload();
  await app.dialog.locator('.handle[aria-label^="queen of hearts"]').click();
  await expect(saying).toContainText("only one face-down card");
  await app.pause();
  await app.dialog.locator('.handle[aria-label^="queen of diamonds"]').click();
  await expect(saying).toContainText("That’s it!");
  await app.expectAccessible();
  await app.press("Lessons");
  await expect(app.dialog.getByRole("img", { name: "Done:" })).toHaveCount(1);
  await app.page.reload();
  await expect(app.dialog.getByRole("img", { name: "Done:" })).toHaveCount(1);
  await app.press("Close");
  expect(await app.cards()).toEqual(own);
});
