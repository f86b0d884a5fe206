import type { App } from "../support/app";
import { Fingers, middleOf } from "../support/fingers";
import { LONGEST } from "../support/positions";
import { expect, test } from "../support/test";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
test.beforeEach(({ app }) => app.open("?deal=19"));

const CLOTH = { x: 30, y: 600 };
const button = (app: App, name: string) => middleOf(app.page.getByRole("button", { name, exact: true }));

async function expectMoves(app: App, moves: number): Promise<void> {
  await app.pause();
  await expect(app.figure("Moves")).toHaveText(String(moves));
}

test("a double tap plays one card, and a later tap plays the next", async ({ app }) => {
  const ace = await middleOf(app.card("AD"));
  await (await Fingers.over(app)).tap(ace, 2);
  await expectMoves(app, 1);
  await (await Fingers.over(app)).tap(ace);
  await expectMoves(app, 2);
});

test("a double tap names one card, and is not told off", async ({ app }) => {
  await app.press("Menu", "I’m stuck in another app", "Fresh deal");
  await (await Fingers.over(app)).tap(await button(app, "8 of hearts"), 2);
  await app.pause();
  await expect(app.dialog.locator(".saying")).toHaveText(/Column 2\s*Tap the card/);
});

test("the focus has a ring for keys, and none for a finger", async ({ app, page }) => {
  await page.keyboard.press("d");
  await page.keyboard.press("ArrowDown");
  const focused = page.locator(":focus");
  await expect(focused).toHaveCSS("outline-style", "solid");
  await (await Fingers.over(app)).tap(await middleOf(app.pile("stock")));
  await expect(focused).toHaveCSS("outline-style", "none");
  await page.keyboard.press("ArrowRight");
  await expect(focused).toHaveCSS("outline-style", "solid");
});

test("quick taps on the stock and on Undo all count", async ({ app }) => {
  await (await Fingers.over(app)).tap(await middleOf(app.pile("stock")), 6);
  await expectMoves(app, 6);
  await (await Fingers.over(app)).tap(await button(app, "Undo"), 4);
  await expectMoves(app, 2);
});

for (const [slide, ms] of [
  [12, 400],
  [18, 900],
] as const) {
  test(`a press of ${ms} ms that slides ${slide} px is one tap, on a card or a button`, async ({ app }) => {
    await (await Fingers.over(app)).shakyTap(await middleOf(app.card("AD")), slide, ms);
    await app.draw();
    await expectMoves(app, 2);
    await (await Fingers.over(app)).shakyTap(await button(app, "Undo"), slide, ms);
    await expectMoves(app, 1);
  });
}

test("a card that is dragged away and brought back is not played", async ({ app }) => {
  const ace = await middleOf(app.card("AD"));
  const fingers = await Fingers.over(app);
  for (const down of [0, 40, 80, 40, 2]) await fingers.put(0, { x: ace.x, y: ace.y + down });
  await fingers.lift(0);
  await expectMoves(app, 0);
});

for (const where of ["the cloth", "the stock", "a card"]) {
  test(`a thumb that rests on ${where} does nothing, and taps beside it count`, async ({ app }) => {
    await app.draw(2);
    const handle = where === "the stock" ? app.pile("stock") : app.pile("column-1");
    const thumb = where === "the cloth" ? CLOTH : await middleOf(handle);
    const [ace, undo] = [await middleOf(app.card("AD")), await button(app, "Undo")];
    const fingers = await Fingers.over(app);
    for (const tremble of [0, 9, 17]) await fingers.put(1, { x: thumb.x, y: thumb.y + tremble });
    await fingers.wait(50);
    await fingers.tap(ace);
    await expectMoves(app, 3);
    await fingers.tap(undo, 2);
    await fingers.lift(1);
    await expectMoves(app, 1);
  });
}

test("a double tap on New, Deal or Menu presses nothing that takes its place", async ({ app }) => {
  await app.draw();
  await (await Fingers.over(app)).tap(await button(app, "New"), 2);
  await expectMoves(app, 1);
  await (await Fingers.over(app)).tap(await button(app, "Deal"), 2);
  await expectMoves(app, 0);
  await expect(app.notice).toContainText("Your last game is put aside");
  await (await Fingers.over(app)).tap(await button(app, "Menu"), 2);
  await app.pause();
  await expect(app.dialog).toHaveAccessibleName("Menu");
});

test("a double click on New or Deal presses nothing that takes its place", async ({ app, page }) => {
  await app.draw();
  for (const name of ["New", "Deal"]) {
    const { x, y } = await button(app, name);
    await page.mouse.dblclick(x, y, { delay: 50 });
    await app.pause();
  }
  await expect(app.notice).toContainText("Your last game is put aside");
});

test("a notice that comes up under a falling finger is not pressed", async ({ app, page }) => {
  const fingers = await Fingers.over(app);
  await page.keyboard.press("h");
  const playIt = await button(app, "Play it");
  await fingers.tap(playIt);
  await expectMoves(app, 0);
  await (await Fingers.over(app)).tap(playIt);
  await expect(app.figure("Moves")).not.toHaveText("0");
});

test("a double tap cannot both ask and answer a question", async ({ app }) => {
  await app.draw();
  await app.press("Menu", "Statistics");
  await (await Fingers.over(app)).tap(await button(app, "Reset statistics…"), 2);
  await app.pause();
  await expect(app.dialog.getByRole("button", { name: "Keep them" })).toBeVisible();
});

test("a card that a notice uncovers under a falling finger is not played", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 480 });
  await app.draw();
  await app.paste(LONGEST);
  const fingers = await Fingers.over(app);
  await expect(app.notice).toHaveCount(0);
  const ace = await middleOf(app.card("AS"));
  await fingers.tap(ace);
  await expectMoves(app, 0);
  await (await Fingers.over(app)).tap(ace);
  await expectMoves(app, 1);
});
