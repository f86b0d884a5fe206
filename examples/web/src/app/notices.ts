import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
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
  /** A remark goes by itself after this long, or sooner if the cards move. An answer has no such limit. */
  seconds?: number;
  /** How far a job has got. It changes too often for a screen reader to say it. */
  progress?: ReadonlySignal<string>;
}

export type Job<T> = (signal: AbortSignal, report: (progress: string) => void) => Promise<T>;

/** A message lasts as its kind does, and there is one of each kind at most. A pane is a blank one, to hide the rest. */
type Kind = "remark" | "answer" | "question" | "errand" | "pane";

interface Message {
  kind: Kind;
  notice?: Notice;
  /** Stops its timer or its job. */
  end?: () => void;
}

/**
 * The messages on the table, and what is said to a screen reader.
 *
 * The newest message shows. When it goes, the one under it comes back, and the game's outcome lies under them all.
 */
export class Notices {
  readonly outcome = signal<Notice | undefined>(undefined);
  readonly announcement = signal("");
  readonly #messages = signal<readonly Message[]>([]);
  readonly current = computed(() => (this.#messages.value.at(-1) ?? { notice: this.outcome.value }).notice);

  /** The last answer, which something may be lying over. */
  get answer(): Notice | undefined {
    return this.#messages.peek().find(({ kind }) => kind === "answer")?.notice;
  }

  announce(text: string): void {
    // A live region is silent unless its text changes.
    const words = spoken(text);
    this.announcement.value = words === this.announcement.peek() ? `${words}\u00a0` : words;
  }

  tell(notice: Notice | undefined): void {
    if (!notice) return;
    if (!notice.seconds) return this.#add({ kind: "answer", notice });
    const timer = setTimeout(() => this.#drop(({ kind }) => kind === "remark"), 1000 * notice.seconds);
    this.#add({ kind: "remark", notice, end: () => clearTimeout(timer) });
  }

  tellError(title: string, error: unknown): void {
    this.tell({ title, detail: sentence(causeOf(error)), tone: "error" });
  }

  /** Shows that a question about the cards is being answered. A move cancels it, and so does another question. */
  whileWaiting<T>(title: string, job: Job<T>, then: (result: T) => void): Promise<void> {
    return this.#wait("question", title, job, then);
  }

  /** Shows that a new game is on its way. A move in the old one does not stop it. */
  whileDealing<T>(title: string, job: Job<T>, then: (result: T) => void): Promise<void> {
    return this.#wait("errand", title, job, then);
  }

  /** Holds out a new game until the player takes it, closes the message or starts another. */
  offerGame(notice: Notice): void {
    this.#add({ kind: "errand", notice });
  }

  /** The player closes the message that shows. */
  dismiss(): void {
    const [top, shown] = [this.#messages.peek().at(-1), this.current.peek()];
    if (!shown) return;
    this.announce(shown.tone === "busy" ? "Cancelled." : "Message closed.");
    if (top) this.#drop((message) => message === top);
    else this.outcome.value = undefined;
  }

  cardsHaveMoved(): void {
    this.#drop(({ kind }) => kind !== "errand");
  }

  gameHasChanged(): void {
    this.#drop(() => true);
  }

  paneHasOpened(): void {
    this.#add({ kind: "pane" });
  }

  /** What was said in the pane goes with it. */
  paneHasClosed(): void {
    const pane = this.#messages.peek().findIndex(({ kind }) => kind === "pane");
    this.#drop(({ kind }, place) => pane >= 0 && place >= pane && kind !== "errand");
    this.announce("Back to your game.");
  }

  async #wait<T>(kind: Kind, title: string, job: Job<T>, then: (result: T) => void): Promise<void> {
    const waiting = new AbortController();
    const progress = signal("");
    const choices = [{ label: "Cancel", run: () => this.dismiss() }];
    const message: Message = { kind, notice: { title, tone: "busy", progress, choices }, end: () => waiting.abort() };
    this.#add(message);
    const finish = (): boolean => {
      const isWanted = !waiting.signal.aborted;
      this.#drop((each) => each === message);
      return isWanted;
    };
    const fail = (error: unknown): void => this.tellError("That did not work.", error);
    await job(waiting.signal, (text) => (progress.value = text))
      .then(
        (result) => finish() && then(result),
        (error) => finish() && fail(error),
      )
      .catch(fail);
  }

  /** A remark is out of date as soon as there is anything newer to say. */
  #add(message: Message): void {
    batch(() => {
      this.#drop(({ kind }) => kind === message.kind || kind === "remark");
      this.#messages.value = [...this.#messages.peek(), message];
    });
  }

  #drop(goes: (message: Message, place: number) => boolean): void {
    const messages = this.#messages.peek();
    const gone = messages.filter(goes);
    if (gone.length > 0) this.#messages.value = messages.filter((message) => !gone.includes(message));
    for (const { end } of gone) end?.();
  }
}
