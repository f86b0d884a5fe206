import { completeRules } from "klondike-engine";
import { expect, test } from "vitest";
import { readLink, writeLink } from "../../src/game/link";

// These links are in people's hands, so each must keep its meaning.
test.each([
  ["?deal=17&draw=1", "17", {}, "standard"],
  ["?deal=17&draw=3", "17", { draw: 3 }, "standard"],
  ["?deal=greenfelt:815&draw=3&passes=3&scoring=vegas", "greenfelt:815", { draw: 3, passes: 3 }, "vegas"],
  [
    "?deal=18446744073709551615&draw=2&no-take-back&any-card-fills-gap&scoring=timed",
    "18446744073709551615",
    { draw: 2, takeBack: false, anyCardFillsGap: true },
    "timed",
  ],
] as const)("%s is read and written", (query, deal, rules, scoring) => {
  const link = { deal, rules: completeRules(rules), scoring };
  expect(readLink(query)).toEqual(link);
  expect(writeLink(link)).toBe(query);
});

test.each([
  "?DEAL=17&Draw=3",
  "?draw=%203&deal=17+",
  "?deal=17&draw=3&passes=Unlimited&no-take-back=false",
  "?deal=17&draw=3&utm_source=news&fbclid=abc",
  "?deal=17&amp;draw=3",
])("%s reads like a clean link", (query) => {
  expect(readLink(query)).toEqual(readLink("?deal=17&draw=3"));
});

test.each(["?noTakeBack", "?no_take_back=1"])("%s is the same rule, spelt another way", (query) => {
  expect(readLink(query)?.rules.takeBack).toBe(false);
});

test("an address with nothing of ours is no link", () => {
  expect(readLink("")).toBeUndefined();
  expect(readLink("?utm_source=news")).toBeUndefined();
});

test.each([
  ["?deal=17&draw=three", /draw must be a number of cards, not “three”/],
  ["?deal=17&draw=9", /7/],
  ["?deal=17&passes=0", /pass/],
  ["?deal=17&deal=18", /deal twice/],
  ["?deal=17&scoring=golf", /standard, timed or vegas/],
  ["?deal=17&no-take-back=perhaps", /true or false/],
  ["?deal=17&drw=3", /“drw”.*draw/],
  ["?deal=1&darw=3", /“darw”.*draw/],
  ["?dael=1", /“dael”.*deal/],
  ["?deal=17&pass=3", /“pass”.*passes/],
  ["?deal=17&take-back=false", /“take-back”.*no-take-back/],
])("%s is refused with its cause", (query, cause) => {
  expect(() => readLink(query)).toThrow(cause);
});
