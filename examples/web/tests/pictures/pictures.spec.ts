// Redraws the committed pictures.

import { Game } from "klondike-engine";
import { playOut } from "klondike-engine/analysis";
import { pileKeys } from "../support/hands";
import { expect, test } from "../support/test";

test.use({ viewport: { width: 1000, height: 600 } });

test("the README's picture", async ({ app, page }) => {
  await app.open("?deal=4&draw=3");
  await app.set("Chance meter", true);
  const game = Game.fromDeal(4, { draw: 3 });
  for (const move of playOut(game.position, "expert").moves.slice(0, 26)) {
    await pileKeys(app, move, game);
    game.play(move);
  }
  await app.press("Hint");
  await expect(app.notice).toContainText("Chance of a win");
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "../../docs/web.png" });
});

// The site has no SVG icon, since Chromium draws one on the page's thread, and may do so in the middle of a move.
test("the icons", async ({ page }) => {
  await page.goto(new URL("icon.svg", import.meta.url).href);
  for (const size of [32, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `public/icon-${size}.png` });
  }
});
