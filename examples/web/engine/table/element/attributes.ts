// What the element's attributes ask for. Those of the game are named as a link's are.

import { Game, randomDeal, readPosition, readView, type RuleOptions, type Scoring } from "klondike-engine";
import { BACKS, type Look } from "../table";
import { OwnGame, type Seat, ServedGame } from "./seats";

const RULE_ATTRIBUTES = ["draw", "passes", "no-take-back", "any-card-fills-gap"];
/** A change to one of these starts afresh. */
export const GAME_ATTRIBUTES = ["deal", "position", "view", "scoring", ...RULE_ATTRIBUTES];
export const LOOK_ATTRIBUTES = ["readonly", "hand", "back", "tap"];

function wordOf(element: Element, name: string): string | undefined {
  return element.getAttribute(name)?.trim().toLowerCase();
}

function rulesOf(element: Element): RuleOptions {
  const number = (name: string): number => {
    const text = wordOf(element, name) ?? "";
    if (!/^\d+$/.test(text)) throw new Error(`${name} must be a number, not "${text}"`);
    return Number(text);
  };
  const flag = (name: string): boolean => (wordOf(element, name) ?? "false") !== "false";
  return {
    ...(element.hasAttribute("draw") && { draw: number("draw") }),
    ...((wordOf(element, "passes") ?? "unlimited") !== "unlimited" && { passes: number("passes") }),
    takeBack: !flag("no-take-back"),
    anyCardFillsGap: flag("any-card-fills-gap"),
  };
}

/** The game that the attributes describe, or why there is none. An empty `view` has yet to come, and has no why. */
export function seatFor(element: Element): Seat | Error {
  const [deal, position, view] = ["deal", "position", "view"].map((name) => element.getAttribute(name) ?? undefined);
  if (view?.trim() === "") return new Error("");
  try {
    const rules = rulesOf(element);
    if (view !== undefined) return new ServedGame(readView(view, rules));
    const options = { scoring: (wordOf(element, "scoring") ?? "standard") as Scoring };
    if (position !== undefined) return new OwnGame(Game.fromPosition(readPosition(position, rules).position, options));
    return new OwnGame(Game.fromDeal(deal ?? randomDeal(), rules, options));
  } catch (error) {
    return new Error(`This game cannot be shown: ${(error as Error).message}`);
  }
}

/** As with HTML's own attributes, an unknown word means the default, which comes first. */
export function lookOf(element: Element): Look {
  const choice = <T>(name: string, options: readonly [T, ...T[]]): T =>
    options.find((option) => option === wordOf(element, name)) ?? options[0];
  const tap = choice("tap", ["home", "column", "pick"] as const);
  return {
    zoom: 1,
    hand: choice("hand", ["auto", "left", "right"] as const),
    back: choice("back", BACKS),
    oneTap: tap !== "pick",
    tap: tap === "column" ? tap : "home",
  };
}
