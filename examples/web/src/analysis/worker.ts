import { expose } from "comlink";
import { NOT_LOADED } from "./analyst";

// Not awaited here, so that the worker is listening from its first moment.
const engine: Promise<Record<string, unknown> | undefined> = import("klondike-engine/analysis").catch(() => undefined);

expose(async (name: string, ...args: unknown[]) => {
  const questions = await engine;
  if (!questions) throw new Error(NOT_LOADED);
  return (questions[name] as (...args: unknown[]) => unknown)(...args);
});
