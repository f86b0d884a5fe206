import type * as Analysis from "klondike-engine/analysis";

export const NOT_LOADED = "the solver could not be loaded: check your connection";

type Engine = Omit<typeof Analysis, "default">;

/** Makes one of the calls of `klondike-engine/analysis`. */
export type Ask = <Name extends keyof Engine>(
  name: Name,
  ...args: Parameters<Engine[Name]>
) => Promise<ReturnType<Engine[Name]>>;

/** Answers questions for the solver and the bots. */
export interface Analyst {
  /** For answers that take milliseconds. */
  askQuickly: Ask;
  /** Does a long job, which `signal` cancels. */
  work<T>(signal: AbortSignal, job: (ask: Ask) => Promise<T>): Promise<T>;
}
