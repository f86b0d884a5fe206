// How the table looks and answers, where a unit test can't see it.

import { Game, Profile, readPosition } from "klondike-engine";
import { face } from "#table";
import { pointOn } from "../support/hands";
import { expect, SCREENS, test } from "../support/test";

test.use({ viewport: SCREENS["small phone"] });

const playing = (text: string) => Profile.fromGame(Game.fromPosition(readPosition(text).position));
/** A face's shapes, whatever its size. */
const shapesOf = (svg: string) => [...svg.matchAll(/ d="(.*?)"/g)].map(([, path]) => path);

test("dragging the waste's card shows the whole face beneath", async ({ app, page }) => {
  await app.open("?deal=1&draw=3");
  await app.draw();
  const faces = async () =>
    (await page.locator(".card-face").evaluateAll((all) => all.map((each) => each.innerHTML))).map(shapesOf);
  expect(await faces()).not.toContainEqual(shapesOf(face("JS")));
  const { x, y } = await pointOn(app.card("7C"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 100, { steps: 2 });
  expect(await faces()).toContainEqual(shapesOf(face("JS")));
});

test("a hint about a buried card shows that card, and lights no other", async ({ app, page }) => {
  await app.resume(
    playing("foundations: KC KD 9H KS \n waste: TH KH JH \n 2: QH \n pass: 2 \n rules: draw 1, no take-backs"),
  );
  await app.press("Hint");
  await expect(page.locator(".small-card")).toBeVisible();
  await expect(page.locator(".card.marked")).toHaveCount(0);
  await expect(page.locator(".column-number")).toHaveCount(7);
});

test("a tap can prefer a column", async ({ app, page }) => {
  await app.resume(playing("foundations: KC JD 8H QS \n waste: KD KH QH JH TH 9H QD \n 1: KS"));
  await app.set("Finish a certain win", false);
  await app.press("Menu", "Settings");
  await page.getByRole("radio", { name: "Column", exact: true }).check();
  await app.press("Close");
  await app.card("QD").click();
  await expect(app.pile("column-1")).toHaveAccessibleName(/queen of diamonds/);
});

test("a card that has turned is left with one side", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("?deal=1");
  await app.draw(3);
  await page.keyboard.press("u");
  await expect(page.locator(".card > *")).toHaveCount(52);
  await expect(page.locator(".card-face")).toHaveCount(9);
});

test("a face deep in the waste is drawn only as it comes into sight", async ({ app, page }) => {
  const game = Game.fromDeal(1);
  for (let draws = 0; draws < 10; draws++) game.play("draw");
  await app.resume(Profile.fromGame(game));
  await expect(page.locator(".card-face:empty")).toHaveCount(8);
  await app.press("Undo", "Undo", "Undo");
  await expect(page.locator(".card-face:empty")).toHaveCount(5);
  await expect(page.locator(".card:not(.buried) > .card-face:empty")).toHaveCount(0);
});
