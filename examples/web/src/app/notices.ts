import { type ReadonlySignal, signal } from "@preact/signals";
import { type Marks, spoken } from "#table";
import { causeOf, sentence } from "../words/format";

export interface Choice {
  label: string;
  run: () => void;
}

export interface Notice {
  title: string;
  detail?: string;
  /** An `error` may quote the player's own text, so nothing in it is drawn as a card. */
  tone?: "good" | "bad" | "busy" | "error";
  marks?: Marks;
  choices?: Choice[];
  /** It goes by itself after this long. Otherwise it stays until the cards move. */
  seconds?: number;
  /** How far a job has got. It changes too often for a screen reader to say it. */
  progress?: ReadonlySignal<string>;
  onClose?: () => void;
}

/** The one message that shows on the table, and what is said to a screen reader. */
export class Notices {
  readonly current = signal<Notice | undefined>(undefined);
  readonly announcement = signal("");
  #timer: ReturnType<typeof setTimeout> | undefined;

  announce(text: string): void {
    // A live region is silent unless its text changes.
    const words = spoken(text);
    this.announcement.value = words === this.announcement.peek() ? `${words}\u00a0` : words;
  }

  tell(news: Notice | undefined): void {
    const old = this.current.peek();
    clearTimeout(this.#timer);
    this.current.value = news;
    old?.onClose?.();
    if (news?.seconds) this.#timer = setTimeout(() => this.dismiss(), 1000 * news.seconds);
  }

  dismiss(): void {
    this.tell(undefined);
  }

  tellError(title: string, error: unknown): void {
    this.tell({ title, detail: sentence(causeOf(error)), tone: "error" });
  }

  /** Shows that a job is under way. Whatever takes the notice away, such as a move, cancels the job. */
  async whileWaiting<T>(
    title: string,
    job: (signal: AbortSignal, report: (progress: string) => void) => Promise<T>,
    then: (result: T) => void,
  ): Promise<void> {
    const waiting = new AbortController();
    const progress = signal("");
    const choices = [{ label: "Cancel", run: () => this.dismiss() }];
    this.tell({ title, tone: "busy", progress, choices, onClose: () => waiting.abort() });
    try {
      const result = await job(waiting.signal, (text) => (progress.value = text));
      if (waiting.signal.aborted) return;
      this.dismiss();
      then(result);
    } catch (error) {
      if (!waiting.signal.aborted) this.tellError("That did not work.", error);
    }
  }
}
