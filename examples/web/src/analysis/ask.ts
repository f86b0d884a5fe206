// Questions for the solver and the bots, which run in workers so that the page never waits.

import { proxy, wrap } from "comlink";
import { lookForUpdate } from "../device/offline";
import { type Analyst, type Ask, NOT_LOADED } from "./analyst";

/** A function stays on the page, and the worker calls it from afar. */
const sendable = (arg: unknown): unknown => (typeof arg === "function" ? proxy(arg) : arg);

/** Starts a worker. Aborting ends it at once, wherever its search has got to, and frees its memory. */
function startWorker(signal: AbortSignal): Ask {
  signal.throwIfAborted();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const call = wrap<(name: string, ...args: unknown[]) => unknown>(worker);
  const ended = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error(NOT_LOADED)));
    signal.addEventListener("abort", () => {
      worker.terminate();
      reject(signal.reason as Error);
    });
  });
  ended.catch(() => {}); // It may end with no question waiting.
  return (name, ...args) =>
    Promise.race([call(name, ...args.map(sendable)) as Promise<never>, ended]).catch((error: Error) => {
      // A new version on the server has taken this one's files away, perhaps.
      if (error.message === NOT_LOADED) lookForUpdate();
      throw error;
    });
}

/** Does a long job in a worker of its own, which `signal` cancels. */
async function work<T>(signal: AbortSignal, job: (ask: Ask) => Promise<T>): Promise<T> {
  const done = new AbortController();
  const cancel = (): void => done.abort();
  signal.throwIfAborted();
  signal.addEventListener("abort", cancel);
  try {
    return await job(startWorker(done.signal));
  } finally {
    signal.removeEventListener("abort", cancel);
    cancel();
  }
}

let resident: { ask: Ask; life: AbortController } | undefined;

/** Asks the worker that stays ready for hints, whose answers take milliseconds. */
const askQuickly: Ask = async (name, ...args) => {
  if (!resident) {
    const life = new AbortController();
    resident = { ask: startWorker(life.signal), life };
  }
  const asked = resident;
  try {
    return await asked.ask(name, ...args);
  } catch (error) {
    // Perhaps the network failed while it loaded, so the next question starts afresh.
    asked.life.abort(error);
    if (resident === asked) resident = undefined;
    throw error;
  }
};

export const workers: Analyst = { askQuickly, work };
