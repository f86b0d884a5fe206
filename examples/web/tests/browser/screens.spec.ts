import type { Pile } from "klondike-engine";
import { LONGEST } from "../support/positions";
import { expect, SCREENS, test } from "../support/test";

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    test("the longest column and the stock are all in sight, at any size of card", async ({ app, page }) => {
      await app.open();
      await app.paste(LONGEST);
      for (const steps of [0, 6]) {
        for (let step = 0; step < steps; step++) await page.keyboard.press("+");
        for (const handle of [app.card("KS"), app.card("AS"), app.pile("stock")]) {
          await expect(handle).toBeInViewport({ ratio: 0.95 });
        }
      }
      await app.card("AS").click();
      await expect(app.pile("foundation-S")).toHaveAccessibleName(/ace of spades/);
    });

    if (screen !== "phone" && screen !== "desktop") return;

    test("the table and every panel are accessible, and fit", async ({ app }) => {
      await app.open("?deal=1&draw=3");
      await app.expectAccessible();
      await app.draw();
      const panels = ["Settings", "Statistics", "Rules and keys", "Paste a position"].map((name) => ["Menu", name]);
      for (const path of [["Menu"], ["New"], ...panels]) {
        await app.press(...path);
        await app.expectAccessible();
        await expect(app.dialog).toBeInViewport({ ratio: 0.99 });
        expect(await app.dialog.locator(".sheet-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
        await app.page.keyboard.press("Escape");
      }
    });
  });
}

test("the settings change the look", async ({ app, page }) => {
  await app.open("?deal=1");
  const inks = () =>
    page
      .locator(".card-face svg")
      .evaluateAll((faces) => new Set(faces.map((face) => getComputedStyle(face).color)).size);
  await app.draw(4);
  expect(await inks()).toBe(2);
  await app.set("Four colours", true);
  expect(await inks()).toBe(4);
  await app.set("Dark cards", true);
  await expect(page.locator(".card-face").first()).toHaveCSS("background-color", "rgb(35, 38, 45)");
  const left = async (pile: Pile) => (await app.pile(pile).boundingBox())?.x;
  expect(await left("stock")).toBe(await left("column-1"));
  await app.press("Menu", "Settings");
  for (const name of ["Right", "Tartan"]) await page.getByRole("radio", { name }).check();
  await app.open();
  expect(await left("stock")).toBe(await left("column-7"));
  await expect(page.locator(".card-back").first()).toHaveCSS("background-color", "rgb(142, 31, 44)");
  await app.press("Menu", "Fullscreen");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});

test("moves make a sound, until it is switched off", async ({ app, page }) => {
  await page.addInitScript("sounds = 0; AudioScheduledSourceNode.prototype.stop = () => sounds++");
  await app.open("?deal=1");
  await expect(async () => {
    await app.draw();
    expect(await page.evaluate("sounds")).toBeGreaterThan(0);
  }).toPass();
  await app.set("Sound", false);
  await page.evaluate("sounds = 0");
  await app.card("AH").click();
  expect(await page.evaluate("sounds")).toBe(0);
});
