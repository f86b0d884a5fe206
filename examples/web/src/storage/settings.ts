import { completeRules, type Deal, grades, type Rules } from "klondike-engine";
import * as v from "valibot";
import { BACKS } from "#table";
import type { Key } from "./slot";

export const SETTINGS_KEY: Key = { name: "settings", version: 1 };

export const DEAL_KINDS = ["random", "winnable", ...grades().map(({ grade }) => grade)] as const;
export const SCORINGS = ["standard", "timed", "vegas"] as const;
export const CLOTHS = ["green", "teal", "blue", "wine", "charcoal"] as const;
export const HANDS = ["auto", "left", "right"] as const;
export const TAPS = ["home", "column"] as const;
export const ZOOM = { least: 0.6, most: 1.6, step: 0.1 };

/** As many as the shelf has games. */
const MOST_FOUND_DEALS = 200;

const flag = (usual: boolean) => v.optional(v.boolean(), usual);

/** Every setting has a default, so one can be added without a new version of the storage. */
const Schema = v.object({
  rules: v.pipe(
    v.optional(v.looseObject({}), {}),
    v.transform((rules) => completeRules(rules)),
  ),
  scoring: v.optional(v.picklist(SCORINGS), "standard"),
  dealKind: v.optional(v.picklist(DEAL_KINDS), "random"),
  /** What each of the latest deals that were searched for was asked to be. */
  foundDeals: v.optional(v.array(v.object({ game: v.string(), kind: v.picklist(DEAL_KINDS) })), []),
  /** Only for reading version 1's games, whose bankroll counted those dealt since this time. */
  bankrollSince: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  oneTap: flag(true),
  tap: v.optional(v.picklist(TAPS), "home"),
  autoPlay: flag(false),
  autoFinish: flag(true),
  chanceMeter: flag(false),
  showClock: flag(true),
  showScore: flag(true),
  sound: flag(true),
  hand: v.optional(v.picklist(HANDS), "auto"),
  darkCards: flag(false),
  fourColours: flag(false),
  /** The habits whose lessons have been finished. */
  lessonsDone: v.optional(v.array(v.string()), []),
  wasOfferedInstall: flag(false),
  cloth: v.optional(v.picklist(CLOTHS), "green"),
  back: v.optional(v.picklist(BACKS), "lattice"),
  zoom: v.optional(v.pipe(v.number(), v.minValue(ZOOM.least), v.maxValue(ZOOM.most)), 1),
});

export type Settings = v.InferOutput<typeof Schema>;

/** Release 0.1 stored the hand as a flag. */
const OldHand = v.looseObject({ leftHanded: v.boolean() });

export const readSettings = (data: unknown): Settings =>
  v.parse(Schema, v.is(OldHand, data) ? { hand: data.leftHanded ? "left" : "right", ...data } : data);

export const DEFAULT_SETTINGS: Settings = readSettings({});

type DealKind = Settings["dealKind"];

const gameKey = (deal: Deal, { draw, passes, takeBack, anyCardFillsGap }: Rules): string =>
  String([deal, draw, passes, takeBack, anyCardFillsGap]);

export function withFoundDeal(settings: Settings, deal: Deal, rules: Rules, kind: DealKind): Settings["foundDeals"] {
  return [{ game: gameKey(deal, rules), kind }, ...settings.foundDeals].slice(0, MOST_FOUND_DEALS);
}

export function foundAs({ foundDeals }: Settings, deal: Deal, rules: Rules): DealKind | undefined {
  const key = gameKey(deal, rules);
  return foundDeals.find(({ game }) => game === key)?.kind;
}

export function zoomedBy(zoom: number, steps: number): number {
  return Math.min(Math.max(Math.round(100 * (zoom + steps * ZOOM.step)) / 100, ZOOM.least), ZOOM.most);
}
