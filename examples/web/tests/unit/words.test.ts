import { chanceText, Game, movesText, pointsText } from "klondike-engine";
import { expect, test } from "vitest";
import { eventsText, spoken } from "#table";
import { clockText, dealText, moneyText, sentence } from "../../src/words/format";

test("an estimate is never shown as a certainty", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(chanceText)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});

test("figures", () => {
  expect([0, 59.9, 600, 3661].map(clockText)).toEqual(["0:00", "0:59", "10:00", "1:01:01"]);
  expect([-52, 1040].map(moneyText)).toEqual(["−\u2060$52", "$1,040"]);
  expect([-0.123, -0.001, 0.05].map(pointsText)).toEqual(["-12", "0", "+5"]);
});

test("only a number that is longer than any of ours is cut short", () => {
  expect(dealText("18446744073709551615")).toBe("Deal 18446744073709551615");
  expect(dealText(`microsoft:${"1234567890".repeat(6)}`)).toBe("Deal microsoft:123456…7890");
});

test("a sentence gets one stop", () => {
  expect(["it is lost", "did you mean draw?"].map(sentence)).toEqual(["It is lost.", "Did you mean draw?"]);
});

test("draws are counted, not listed", () => {
  expect(movesText(["8S-3", "draw", "draw", "7H-3"])).toBe("8S to column 3, then draw twice, then 7H to column 3");
  expect(movesText(["draw", "redeal", "draw", "AH-F"])).toBe("draw on into the next pass, then AH to its foundation");
});

test("a screen reader hears what moved and what turned up", () => {
  expect(spoken(eventsText(Game.fromDeal(1).play("AH-F")))).toBe(
    "ace of hearts to its foundation. Turned up king of spades.",
  );
});
