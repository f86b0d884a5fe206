import type { View } from "klondike-engine";
import type { Advice, Goal } from "klondike-engine/analysis";

type Reply = { advice: Advice } | { error: string };

/** Asks for hints in a worker, which is downloaded and started for the first. */
export class Adviser {
  #session: { worker: Promise<Worker>; life: AbortController } | undefined;

  /** There is no advice if the adviser is dismissed first. */
  async advise(view: View, goal: Goal): Promise<Advice | undefined> {
    const session = (this.#session ??= start());
    const { signal } = session.life;
    try {
      const worker = await session.worker;
      signal.throwIfAborted();
      return await new Promise<Advice>((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        signal.addEventListener("abort", () => reject(signal.reason as Error));
        port1.onmessage = ({ data }: MessageEvent<Reply>) => {
          port1.close();
          if ("advice" in data) resolve(data.advice);
          else reject(new Error(data.error));
        };
        worker.postMessage({ view, goal }, [port2]);
      });
    } catch (error) {
      if (signal.reason === DISMISSED) return undefined;
      // The next hint starts afresh.
      if (session === this.#session) this.#session = undefined;
      session.life.abort(error);
      throw error;
    }
  }

  dismiss(): void {
    this.#session?.life.abort(DISMISSED);
    this.#session = undefined;
  }
}

const DISMISSED = new Error("the table has gone");

function start(): { worker: Promise<Worker>; life: AbortController } {
  const life = new AbortController();
  const worker = import("./hints").then(({ startWorker }) => {
    life.signal.throwIfAborted();
    const started = startWorker();
    started.onerror = () => life.abort(new Error("the worker for hints could not be started"));
    life.signal.addEventListener("abort", () => started.terminate());
    return started;
  });
  return { worker, life };
}
