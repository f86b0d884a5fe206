// What the guide has to say, as words and buttons.

import { type Marks, marksOf } from "#table";
import { chanceText, type Moves, movesText, placingOf } from "klondike-engine";
import type { Advice } from "klondike-engine/analysis";
import type { Choice } from "../app/notices";
import { counted, sentence } from "../words/format";
import type { Elsewhere } from "./elsewhere";
import type { Guidance } from "./guide";

export interface Offer {
  title: string;
  detail?: string;
  tone?: "good" | "bad";
  marks?: Marks;
  /** The first is the likeliest. */
  choices: Choice[];
}

/** What the room itself does for a button. */
interface Ways {
  another: () => void;
  newTable: () => void;
}

/** A line in steps that each move one card, after any drawing. */
export function stepsOf(moves: Moves): Moves[] {
  const steps: Moves[] = [[]];
  for (const move of moves) {
    steps.at(-1)?.push(move);
    if (placingOf(move)) steps.push([]);
  }
  return steps.filter((step) => step.length > 0);
}

function startAgain(elsewhere: Elsewhere): Choice[] {
  const moves = elsewhere.tracked.peek()?.moves.length ?? 0;
  return moves > 0 ? [{ label: "Back to the start", run: () => elsewhere.goBack(moves) }] : [];
}

function adviceOffer(elsewhere: Elsewhere, { suggestions, isLost }: Advice, index: number, ways: Ways): Offer {
  const suggestion = suggestions[index % suggestions.length];
  const again = startAgain(elsewhere);
  if (!suggestion) {
    return {
      title: "No move can make progress.",
      detail: again.length > 0 ? "If your app can undo, try again. The cards that you have seen will help." : "",
      tone: "bad",
      choices: [...again, { label: "New table", run: ways.newTable }],
    };
  }
  const { moves, reasons, text, chance } = suggestion;
  const isLook = reasons[0]?.type === "free-look";
  const outlook = isLost ? "The game can no longer be won." : `Chance of a win:\u00a0${chanceText(chance)}.`;
  return {
    title: isLook ? "Look through the stock." : sentence(movesText(moves)),
    detail: `${isLook ? "It loses no card, and the advice gets better." : `This ${text}.`} ${outlook}`,
    marks: marksOf(moves[0]),
    choices: [
      { label: isLook ? "Start drawing" : "I played it", run: () => elsewhere.play(moves, isLook) },
      ...(isLost ? again : suggestions.length > 1 ? [{ label: "Another", run: ways.another }] : []),
    ],
  };
}

function lossOffer(elsewhere: Elsewhere, lost: Guidance & { kind: "lost" }, ways: Ways): Offer {
  const { movesBack, isLostFromStart } = lost;
  const title = "It cannot be won from here.";
  if (movesBack !== undefined) {
    const detail = `It could be won ${counted(movesBack, "move")} ago, if your app can go back.`;
    const back = { label: "Go back there", run: () => elsewhere.goBack(movesBack) };
    return { title, detail, tone: "bad", choices: [back, ...startAgain(elsewhere)] };
  }
  const newTable = { label: "New table", run: ways.newTable };
  if (!isLostFromStart) return { title, tone: "bad", choices: [...startAgain(elsewhere), newTable] };
  return { title, detail: "No moves could win from the table that you set up.", tone: "bad", choices: [newTable] };
}

/** `index` counts the times that another hint was asked for. */
export function offerOf(elsewhere: Elsewhere, guidance: Guidance, index: number, ways: Ways): Offer {
  switch (guidance.kind) {
    case "thinking":
      return { title: "Thinking…", choices: [] };
    case "failed": {
      const retry = { label: "Try again", run: () => elsewhere.advise() };
      return { title: "That did not work.", detail: sentence(guidance.cause), tone: "bad", choices: [retry] };
    }
    case "won":
      return { title: "You won!", tone: "good", choices: [{ label: "New table", run: ways.newTable }] };
    case "advice":
      return adviceOffer(elsewhere, guidance.advice, index, ways);
    case "lost":
      return lossOffer(elsewhere, guidance, ways);
    case "solution": {
      const [step = [], ...rest] = stepsOf(guidance.moves);
      return {
        title: sentence(movesText(step)),
        detail: `Every card is known, and this wins${rest.length > 0 ? `, with ${counted(rest.length, "step")} to follow` : ""}.`,
        tone: "good",
        marks: marksOf(step[0]),
        choices: [{ label: "I played it", run: () => elsewhere.play(step) }],
      };
    }
  }
}
