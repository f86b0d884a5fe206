import { completeRules, grades } from "klondike-engine";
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

const flag = (usual: boolean) => v.optional(v.boolean(), usual);

/** Every setting has a default, so one can be added without a new version of the storage. */
const Schema = v.object({
  rules: v.pipe(
    v.optional(v.looseObject({}), {}),
    v.transform((rules) => completeRules(rules)),
  ),
  scoring: v.optional(v.picklist(SCORINGS), "standard"),
  dealKind: v.optional(v.picklist(DEAL_KINDS), "random"),
  /** Only for reading version 1's games, whose bankroll counted those dealt since this time. */
  bankrollSince: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  oneTap: flag(true),
  tap: v.optional(v.picklist(TAPS), "home"),
  autoPlay: flag(false),
  autoFinish: flag(true),
  chanceMeter: flag(false),
  sound: flag(true),
  hand: v.optional(v.picklist(HANDS), "auto"),
  darkCards: flag(false),
  fourColours: flag(false),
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

export function zoomedBy(zoom: number, steps: number): number {
  return Math.min(Math.max(Math.round(100 * (zoom + steps * ZOOM.step)) / 100, ZOOM.least), ZOOM.most);
}
