import type { GameEvent, Table } from "klondike-engine";
import { clamp } from "./grid";

/** The table after one move, with the events that led to it. */
export interface Frame {
  table: Table;
  events: GameEvent[];
}

/** Splits an action into its moves, so that they can be shown one after another. */
export function framesOf(before: Table, events: readonly GameEvent[], after: Table): Frame[] {
  const frames: Frame[] = [];
  const piles = { ...before.piles };
  for (const event of events) {
    if (event.type === "moved") {
      piles[event.from] = piles[event.from].slice(0, -event.cards.length);
      piles[event.to] = [...piles[event.to], ...event.cards.map((card) => (event.to === "stock" ? null : card))];
      frames.push({ table: after, events: [] });
    } else if (event.type === "turned-up") {
      piles[event.pile] = piles[event.pile].with(-1, event.card);
    }
    const frame = frames.at(-1);
    if (!frame) continue;
    frame.events.push(event);
    frame.table = { ...after, piles: { ...piles }, fan: Math.min(Math.max(before.fan, after.fan), piles.waste.length) };
  }
  const last = frames.pop();
  return [...frames, { table: after, events: last?.events ?? [] }];
}

const STEP_MS = { slowest: 190, quickest: 25 };
/** A long action, such as a finish, is hurried to fit in this time. */
const LONGEST_ACTION_MS = 3000;

/** Shows the first frame at once, and the rest in turn. Returns a function that stops it. */
export function playFrames(frames: readonly Frame[], show: (frame: Frame, isLast: boolean) => void): () => void {
  const stepMs = clamp(LONGEST_ACTION_MS / frames.length, STEP_MS.quickest, STEP_MS.slowest);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const step = ([frame, ...rest]: readonly Frame[]): void => {
    if (rest.length > 0) timer = setTimeout(() => step(rest), stepMs);
    if (frame) show(frame, rest.length === 0);
  };
  step(frames);
  return () => clearTimeout(timer);
}
