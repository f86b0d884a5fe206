// Links such as `?deal=17&draw=3`. The rules are named as the command line's flags are.

import { distance } from "fastest-levenshtein";
import { completeRules, type Deal, type Rules, type Scoring } from "klondike-engine";
import { SCORINGS } from "../storage/settings";

export interface Link {
  /** Without one, the link is to any deal under its rules. */
  deal: Deal | undefined;
  rules: Rules;
  scoring: Scoring;
}

const NAMES = ["deal", "draw", "passes", "no-take-back", "any-card-fills-gap", "scoring"] as const;
type Name = (typeof NAMES)[number];

const letters = (key: string): string => key.toLowerCase().replace(/^amp;|[-_\s]/g, "");

/** Two letters that have changed places count as one slip. */
function slips(typed: string, name: string): number {
  const swaps = [...name.slice(1)].map((letter, at) => name.slice(0, at) + letter + name[at] + name.slice(at + 2));
  return Math.min(distance(typed, name), ...swaps.map((swapped) => 1 + distance(typed, swapped)));
}

/** Other names, such as those that trackers add, are ignored. A mistyped one would open the wrong game. */
function nameOf(key: string): Name | undefined {
  const typos = (name: Name): number => slips(letters(key), letters(name));
  const name = NAMES.find((each) => typos(each) === 0);
  const meant = NAMES.find((each) => typos(each) <= Math.ceil(each.length / 4));
  if (!name && meant) throw new Error(`“${key.slice(0, 30)}” is not a setting: did you mean ${meant}?`);
  return name;
}

/** Throws the cause of a bad link. */
export function readLink(query: string): Link | undefined {
  const given = new Map<Name, string>();
  for (const [key, text] of new URLSearchParams(query)) {
    const name = nameOf(key);
    const value = text.trim();
    if (name && (given.get(name) ?? value) !== value) throw new Error(`it gives ${name} twice`);
    if (name) given.set(name, value);
  }
  if (given.size === 0) return undefined;

  const read = <T>(name: Name, wanted: string, parse: (text: string) => T | undefined): T | undefined => {
    const text = given.get(name);
    const value = text === undefined ? undefined : parse(text.toLowerCase());
    if (text !== undefined && value === undefined)
      throw new Error(`${name} must be ${wanted}, not “${text.slice(0, 30)}”`);
    return value;
  };
  const flag = (name: Name): boolean => read(name, "true or false", (text) => FLAGS.get(text)) ?? false;
  return {
    deal: given.get("deal"),
    rules: completeRules({
      draw: read("draw", "a number of cards", (text) => wholeNumber(text, 2)) ?? 1,
      passes:
        read("passes", "a number or unlimited", (text) => (text === "unlimited" ? null : wholeNumber(text, 9))) ?? null,
      takeBack: !flag("no-take-back"),
      anyCardFillsGap: flag("any-card-fills-gap"),
    }),
    scoring:
      read("scoring", "standard, timed or vegas", (text) => SCORINGS.find((each) => each === text)) ?? "standard",
  };
}

/** The link in pasted text, if the text is an address with our names in it. */
export function pastedLink(text: string): Link | undefined {
  const query = /^<?[^\s?]*(\?[^\s#>]+)\S*$/.exec(text.trim())?.[1];
  return query === undefined ? undefined : readLink(query);
}

const FLAGS = new Map([
  ["", true],
  ["1", true],
  ["true", true],
  ["0", false],
  ["false", false],
]);

function wholeNumber(text: string, mostDigits: number): number | undefined {
  return /^\d+$/.test(text) && text.length <= mostDigits ? Number(text) : undefined;
}

export function writeLink({ deal, rules, scoring }: Link): string {
  const parts = [
    deal !== undefined && `deal=${deal}`,
    `draw=${rules.draw}`,
    rules.passes !== null && `passes=${rules.passes}`,
    !rules.takeBack && "no-take-back",
    rules.anyCardFillsGap && "any-card-fills-gap",
    scoring !== "standard" && `scoring=${scoring}`,
  ];
  return `?${parts.filter(Boolean).join("&")}`;
}
