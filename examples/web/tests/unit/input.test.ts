import type { Card, Pile } from "klondike-engine";
import { describe, expect, test } from "vitest";
import { layOut } from "../../engine/table/layout";
import { neighbour } from "../../engine/table/navigation";
import { exposedCards, type Handle, PILES } from "../../engine/table/piles";
import { foundationForKey, intentOf, type Selection, type Touch } from "../../engine/table/selection";
import { roomOf, sceneOf } from "../support/scenes";

const scene = sceneOf({
  stock: "??",
  waste: "9D 2H",
  "foundation-H": "AH",
  "foundation-D": "AD",
  "column-1": "?? 8S 7H 6C",
  "column-2": "8C",
  "column-3": "2S",
});
const at = (pile: Pile, card?: Card): Handle => ({ pile, card });

const held = (pile: Pile, card: Card, isWholePile = false): Selection => ({ pile, card, isWholePile });
const places: Partial<Record<Card, Pile[]>> = { "7H": ["column-2"], "2H": ["foundation-H"], AD: ["column-3"] };
const situation = (selected?: Selection) => ({ scene, selected, destinations: (card: Card) => places[card] ?? [] });
const intent = (handle: Handle | undefined, touch: Touch, selected?: Selection) =>
  intentOf(situation(selected), handle, touch);
const select = (selection?: Selection) => ({ kind: "select", selection });

describe("a tap", () => {
  test("plays a card at once, or picks it up and puts it down", () => {
    const [handle, selection] = [at("column-1", "7H"), held("column-1", "7H")];
    expect(intent(handle, "play")).toEqual({ kind: "move-to-best", card: "7H" });
    expect(intent(handle, "pick")).toEqual(select(selection));
    expect(intent(handle, "pick", selection)).toEqual(select());
    expect(intent(handle, "play", selection)).toEqual(select());
    expect(intent(handle, "enter", selection)).toEqual({ kind: "move-to-best", card: "7H" });
  });

  test("never brings a card down from its foundation by itself", () => {
    expect(intent(at("foundation-H", "AH"), "play").kind).toBe("select");
  });

  test("moves only the chosen card of a run, where a column's key moves whichever fits", () => {
    const eight = at("column-2", "8C");
    expect(intent(eight, "pick", held("column-1", "6C")).kind).toBe("select");
    expect(intent(eight, "pile-key", held("column-1", "6C", true))).toEqual({
      kind: "move",
      card: "7H",
      to: "column-2",
    });
  });

  test("on any foundation sends a card to its own", () => {
    const move = { kind: "move", card: "2H", to: "foundation-H" };
    expect(intent(at("foundation-S"), "pick", held("waste", "2H"))).toEqual(move);
  });

  test("elsewhere changes what is picked up", () => {
    const two = held("waste", "2H");
    expect(intent(at("column-2", "8C"), "play", two)).toEqual(select(held("column-2", "8C")));
    expect(intent(undefined, "play", two)).toEqual(select());
    expect(intent(at("stock"), "play", two)).toEqual({ kind: "draw" });
  });
});

test("the foundations' key goes round those that have cards, and stands for any of them", () => {
  const hearts = held("foundation-H", "AH", true);
  const inHand = [undefined, hearts, held("foundation-D", "AD", true), held("waste", "2H")];
  expect(inHand.map((each) => foundationForKey(situation(each)).at(-1))).toEqual(["H", "D", "H", "H"]);
  expect(intent(at("column-3", "2S"), "pile-key", hearts)).toEqual({ kind: "move", card: "AD", to: "column-3" });
});

test.each([roomOf(390, 560), roomOf(690, 315), roomOf(690, 315, { hand: "right" })])(
  "the arrow keys reach every card and every empty pile",
  (room) => {
    const layout = layOut(scene, room);
    const reached = new Map<string, Handle>([["stock", at("stock")]]);
    for (const from of reached.values()) {
      for (const direction of ["left", "right", "up", "down"] as const) {
        const to = neighbour(scene, layout, from, direction);
        reached.set(to.card ?? to.pile, to);
      }
    }
    const all = PILES.flatMap<string>((pile) =>
      exposedCards(scene, pile).length > 0 ? exposedCards(scene, pile) : [pile],
    );
    expect([...reached.keys()].sort()).toEqual(all.sort());
  },
);
