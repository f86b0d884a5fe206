import { cardName } from "#table";
import type { Card } from "klondike-engine";
import type { App } from "../support/app";
import { expect, SCREENS, test } from "../support/test";

test.use({ viewport: SCREENS.phone, hasTouch: true });

const key = ({ dialog }: App, card: Card) =>
  dialog
    .getByRole("group", { name: "Cards to choose from" })
    .getByRole("button", { name: cardName(card), exact: true });

async function name(app: App, ...cards: Card[]): Promise<void> {
  for (const card of cards) await key(app, card).click();
}

test("a deal is entered in 11 taps, followed through a slip and a reload, and leaves the player's game alone", async ({
  app,
  page,
  site,
}) => {
  await app.open("?deal=17");
  const own = await app.cards();
  expect([...site.sent.keys()].filter((file) => /ElsewherePanel/.test(file))).toEqual([]);
  await page.evaluate(() =>
    addEventListener("click", () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1)),
  );
  await app.press("Menu", "I’m stuck in another app");
  await expect(app.dialog).toContainText("Your app turns over");
  await app.press("Fresh deal");
  await name(app, "8H", "KC", "9S");
  await expect(key(app, "8H")).toBeDisabled();
  await app.expectAccessible();
  await name(app, "3H", "QC", "4S", "AH");
  await app.press("Get advice");
  expect(await page.evaluate(() => sessionStorage.taps as string)).toBe("11");

  const saying = app.dialog.locator(".saying");
  await expect(saying).toContainText("Chance of a win");
  await app.press("I played it");
  await name(app, "2C");
  await app.press("Undo");
  await page.reload();
  await expect(saying).toContainText("Which card did that show?");
  await page.keyboard.type("ks");

  await expect(saying).toContainText("Chance of a win");
  await app.dialog.locator('.handle[aria-label^="8 of hearts"]').click();
  await expect(app.dialog.locator('.handle[aria-label^="8 of hearts"]')).toHaveAttribute("data-pile", "column-3");
  await app.expectAccessible();

  await app.press("Back to my game");
  await page.reload();
  await app.pile("stock").waitFor();
  expect(await app.cards()).toEqual(own);
  await expect(app.figure("Moves")).toHaveText("0");
  await expect(app.dialog).toHaveCount(0);
});

test("on a phone on its side, no panel cuts the toolbar, and the card keys are large enough to tap", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await app.open();
  await app.press("Menu");
  await expect(page.locator(".toolbar")).toHaveCSS("opacity", "0");
  await app.press("I’m stuck in another app", "Mid-game");
  const { width = 0, height = 0 } = (await key(app, "TH").boundingBox()) ?? {};
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(30);
});
