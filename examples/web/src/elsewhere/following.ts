// Following a game, a move and a card at a time. Each change gives a new game, or throws the library's objection.

import type { Card, Move, Moves, View } from "klondike-engine";
import { cardsFor, cardsShown, track, type Tracked, type TrackerStep } from "klondike-engine/analysis";
import type { Followed, Question, Step } from "../storage/elsewhere";

function trackerSteps(step: Step): TrackerStep[] {
  if ("back" in step) return [step];
  return step.moves.map((move, index) => ({ move, cards: index === step.moves.length - 1 ? step.cards : [] }));
}

/** How the game stands, before any move that still waits for its cards. */
export const standing = ({ start, steps }: Followed): Tracked => track(start, steps.flatMap(trackerSteps));

const unknownCards = (view: View): Card[] => cardsFor(view.known, "stock");

/** A question as it stands. */
export interface Asking {
  move: Move;
  /** The cards that the move shows, with `null` for those that are still unknown. */
  cards: (Card | null)[];
  /** Which of those is asked for, or -1 once all have been answered. */
  index: number;
  choices: Card[];
}

export function asking(view: View, { moves: [move = "draw"], named }: Question): Asking {
  const shown = cardsShown(view, move);
  const blanks = [...shown.keys()].filter((index) => shown[index] === null);
  return {
    move,
    cards: shown.map((card, index) => card ?? named[blanks.indexOf(index)] ?? null),
    index: blanks[named.length] ?? -1,
    choices: unknownCards(view).filter((card) => !named.includes(card)),
  };
}

/** Makes moves as far as the first that shows an unknown card, and asks for that card. */
export function played({ start, steps }: Followed, moves: Moves, isLook = false): Followed {
  let { view } = standing({ start, steps });
  let made = 0;
  for (const move of moves) {
    if (cardsShown(view, move).includes(null)) break;
    ({ view } = track(view, [{ move, cards: [] }]));
    made++;
  }
  const game = { start, steps: made > 0 ? [...steps, { moves: moves.slice(0, made), cards: [] }] : steps };
  return made < moves.length
    ? answered({ ...game, question: { moves: moves.slice(made), named: [], isLook } }, [])
    : game;
}

/** Adds to the question's answer, with `null` for a card that can't be seen. The last unknown card names itself. */
export function answered(game: Followed, cards: (Card | null)[]): Followed {
  if (!game.question) return game;
  const { view } = standing(game);
  const question = { ...game.question, named: [...game.question.named, ...cards] };
  const { move, cards: shown, index, choices } = asking(view, question);
  if (index >= 0) return choices.length === 1 ? answered({ ...game, question }, choices) : { ...game, question };

  const inSight = shown.slice(shown.lastIndexOf(null) + 1) as Card[];
  const next = { start: game.start, steps: [...game.steps, { moves: [move], cards: inSight }] };
  const looksOn = question.isLook && standing(next).view.known.stock.includes(null);
  return played(next, looksOn ? ["draw"] : question.moves.slice(1), looksOn);
}

export const canUndo = ({ steps, question }: Followed): boolean => steps.length > 0 || question !== undefined;

/** Takes back the last tap. A card that was named is forgotten, and asked for again. */
export function undone({ start, steps, question }: Followed): Followed {
  if (question?.named.length) return { start, steps, question: { ...question, named: question.named.slice(0, -1) } };
  const [last, earlier] = [steps.at(-1), { start, steps: steps.slice(0, -1) }];
  const naming = last && "cards" in last && last.cards.length > 0 ? last : undefined;
  // In a look, the question was put by the last card, and not by a tap of its own.
  if (question && !(question.isLook && naming?.moves[0] === "draw")) return { start, steps };
  if (!naming) return earlier;

  const { view } = standing(earlier);
  const again = { moves: naming.moves, named: [], isLook: question !== undefined };
  const { cards, choices } = asking(view, again);
  if (choices.length === 1) return earlier;
  const named = naming.cards.filter((card) => choices.includes(card));
  const isWhole = named.length === cards.filter((card) => card === null).length;
  const typed = named.length === choices.length ? named.slice(0, -1) : named;
  return { ...earlier, question: { ...again, named: isWhole ? typed.slice(0, -1) : [] } };
}

/** Follows an undo or a restart in the other app, and keeps the cards that have been seen. */
export const wentBack = ({ start, steps }: Followed, moves: number): Followed => ({
  start,
  steps: [...steps, { back: moves }],
});
