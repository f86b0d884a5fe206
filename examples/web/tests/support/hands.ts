// The ways to make a move. Each is given the game as it stands before it.

import type { Locator } from "@playwright/test";
import { type Card, type Game, type Move, type Moves, type Pile, placingOf, Profile } from "klondike-engine";
import { shorten, solve } from "klondike-engine/analysis";
import { cardName, FOUNDATIONS, isColumn, isFoundation, placeOf, type Point } from "#table";
import type { App } from "./app";

export type Hand = (app: App, move: Move, game: Game) => Promise<void>;

export function winningLine({ position }: Game): Moves {
  const solution = solve(position);
  if (solution.verdict !== "winnable") throw new Error(`the game is ${solution.verdict}`);
  return shorten(position, solution.moves, { maxPositions: 20_000 });
}

/** Plays a winning line, up to the point where the page finishes by itself. */
export async function playToWin(app: App, game: Game, hand: Hand): Promise<void> {
  for (const move of winningLine(game)) {
    await hand(app, move, game);
    game.play(move);
    if (game.canFinish) break;
  }
  game.finish();
}

function kindOf(move: Move, game: Game): string {
  const placing = placingOf(move);
  const place = placing && placeOf(game.table, placing.card);
  if (!placing || !place) return move;
  const { piles } = game.table;
  const [isRun, isToGap] = [place.index < piles[place.pile].length - 1, piles[placing.to].length === 0];
  return (
    [place.pile, placing.to].map((pile) => pile.split("-")[0]).join() +
    (isRun ? " run" : "") +
    (isToGap && isColumn(placing.to) ? " gap" : "")
  );
}

/**
 * The shortest end of a winning line that still has each kind of move, up to where the page finishes by itself.
 * `game` is played to its win, as the page should show it.
 */
export function endgameOf(game: Game): { profile: Profile; play(app: App, hand: Hand): Promise<void> } {
  const [line, lastOfKind] = [winningLine(game), new Map<string, number>()];
  const profile = Profile.fromGame(game);
  for (const [index, move] of line.entries()) {
    if (game.canFinish) break;
    lastOfKind.set(kindOf(move, game), index);
    game.play(move);
  }
  const [start, end] = [Math.min(...lastOfKind.values()), game.moves.length];
  profile.act({ play: line.slice(0, start) });
  game.finish();
  return {
    profile,
    async play(app, hand) {
      const { game: shown } = profile;
      for (const move of line.slice(start, end)) {
        await hand(app, move, shown);
        shown.play(move);
      }
    },
  };
}

/** `across` is in widths from its left edge. */
export async function pointOn(target: Locator, across = 0.5): Promise<Point> {
  const { x, y, width } = await target.evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);
  return { x: x + across * width, y: y + 8 };
}

/** A drag that misses its pile by a third of a card. */
async function pathOf(app: App, card: Card, to: Pile): Promise<[Point, Point]> {
  return Promise.all([pointOn(app.card(card)), pointOn(app.pile(to), 0.83)]);
}

export const mouse: Hand = async (app, move) => {
  const { mouse } = app.page;
  const placing = placingOf(move);
  if (!placing) {
    const { x, y } = await pointOn(app.pile("stock"));
    return mouse.click(x, y);
  }
  const [from, to] = await pathOf(app, placing.card, placing.to);
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 2 });
  await mouse.up();
};

let lastTap = { x: 0, y: 0 };

async function tap(app: App, target: Locator): Promise<void> {
  const { x, y } = await pointOn(target);
  // Two quick taps in one place would be a double tap.
  const isStock = (await target.getAttribute("data-pile")) === "stock";
  if (!isStock && Math.hypot(x - lastTap.x, y - lastTap.y) < 50) await app.pause();
  lastTap = { x, y };
  await app.page.touchscreen.tap(x, y);
}

/** One tap where that makes the move, and otherwise a drag. */
export const finger: Hand = async (app, move, game) => {
  const placing = placingOf(move);
  if (!placing) return tap(app, app.pile("stock"));
  const { card, to } = placing;
  if (game.bestMove(card) === move && !isFoundation(pileOf(game, card))) return tap(app, app.card(card));
  const [start, end] = await pathOf(app, card, to);
  const device = await app.page.context().newCDPSession(app.page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await device.detach();
};

/** A card and then its destination, with the one-tap setting off. */
export const twoTaps: Hand = async (app, move) => {
  const placing = placingOf(move);
  if (placing) await tap(app, app.card(placing.card));
  await tap(app, app.pile(placing?.to ?? "stock"));
};

function pileOf(game: Game, card: Card): Pile {
  const place = placeOf(game.table, card);
  if (!place) throw new Error(`${card} is not showing`);
  return place.pile;
}

/** Goes by the names that a screen reader would speak. */
async function arrowTo({ page }: App, pile: Pile, card?: Card): Promise<void> {
  for (let presses = 0; presses < 40; presses++) {
    const [at, name] = await page.evaluate(() => {
      const { dataset, ariaLabel } = document.activeElement as HTMLElement;
      return [dataset.pile as Pile, ariaLabel] as const;
    });
    if (at === pile && (!card || name?.startsWith(`${cardName(card)},`))) return;
    const along = isColumn(pile) && pile < at ? "ArrowLeft" : "ArrowRight";
    const changeRows = isColumn(pile) ? "ArrowDown" : "ArrowUp";
    await page.keyboard.press(at === pile ? "ArrowUp" : isColumn(at) === isColumn(pile) ? along : changeRows);
  }
  throw new Error(`the arrow keys never reached ${card ?? pile}`);
}

export const arrowKeys: Hand = async (app, move, game) => {
  const placing = placingOf(move);
  if (placing) {
    await arrowTo(app, pileOf(game, placing.card), placing.card);
    await app.page.keyboard.press("Space");
  }
  await arrowTo(app, placing?.to ?? "stock");
  await app.page.keyboard.press("Enter");
};

/** A key for the pile that a card leaves, and one for where it goes. */
export const pileKeys: Hand = async (app, move, game) => {
  const placing = placingOf(move);
  if (!placing) return app.page.keyboard.press("d");
  const from = pileOf(game, placing.card);
  // The foundations' key goes round those that have cards.
  const passed = FOUNDATIONS.slice(0, Math.max(FOUNDATIONS.indexOf(from), 0));
  for (const pile of passed) if (game.table.piles[pile].length > 0) await app.page.keyboard.press("f");
  for (const pile of [from, placing.to]) await app.page.keyboard.press(pile.replace("column-", "").charAt(0));
};
