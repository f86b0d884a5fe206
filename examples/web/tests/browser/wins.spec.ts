// Every way to make each kind of move. engines.spec.ts plays whole games.

import { Game } from "klondike-engine";
import { arrowKeys, endgameOf, finger, mouse, pileKeys, twoTaps } from "../support/hands";
import { expect, SCREENS, test } from "../support/test";

/** Its last forty moves or so have each kind that its win needs, at either draw. */
const DEAL = 8;

const GAMES = [
  { how: "mouse", screen: "desktop", hand: mouse, draw: 1 },
  { how: "mouse", screen: "phone", hand: mouse, draw: 3 },
  { how: "one tap or a drag", screen: "phone", hand: finger, draw: 1 },
  { how: "one tap or a drag", screen: "phone on its side", hand: finger, draw: 3 },
  { how: "two taps", screen: "desktop", hand: twoTaps, draw: 3 },
  { how: "arrow keys", screen: "desktop", hand: arrowKeys, draw: 3 },
  { how: "pile keys", screen: "phone", hand: pileKeys, draw: 1 },
] as const;

for (const { how, screen, hand, draw } of GAMES) {
  test.describe(() => {
    test.use({ viewport: SCREENS[screen], hasTouch: hand === finger || hand === twoTaps });

    test(`a win at draw ${draw} by ${how}, on a ${screen}`, async ({ app, page }) => {
      const isAnimated = draw === 1 && hand !== pileKeys;
      if (isAnimated) await page.emulateMedia({ reducedMotion: "no-preference" });
      const game = Game.fromDeal(DEAL, { draw });
      const endgame = endgameOf(game);
      await app.resume(endgame.profile);
      if (hand === twoTaps) await app.set("One tap moves a card", false);
      if (hand === arrowKeys) await page.keyboard.press("Tab");
      await endgame.play(app, hand);

      await expect(app.dialog).toContainText("You won!");
      await expect(app.figure("Moves", app.dialog)).toHaveText(String(game.moves.length));
      await expect(app.figure("Score", app.dialog)).toHaveText(String(game.score));
      await expect(app.dialog).toContainText("No help needed");
      await expect(page.locator("canvas")).toHaveCount(isAnimated ? 1 : 0);
      await app.pause();
      await app.press("New game");
      await expect(app.figure("Moves")).toHaveText("0");
      await expect(app.figure("Wins")).toHaveText("1");
    });
  });
}
