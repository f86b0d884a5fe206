import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Card, Moves, Rules } from "klondike-engine";
import type { Tracked } from "klondike-engine/analysis";
import type { Analyst } from "../analysis/analyst";
import { type Draft, ELSEWHERE_KEY, type Followed, readWork, type Work } from "../storage/elsewhere";
import { type Disk, Slot } from "../storage/slot";
import { causeOf, sentence } from "../words/format";
import { blankDraft, choices, draftOf, withCard } from "./draft";
import { answered, asking, canUndo, played, standing, undone, wentBack } from "./following";
import { Guide } from "./guide";

/** Throws unless the library accepts all of it. */
function soundWork(data: unknown): Work {
  const work = readWork(data);
  if (work.draft) choices(work.draft);
  const view = work.game && standing(work.game).view;
  if (view && work.game?.question) asking(view, work.game.question);
  return work;
}

/**
 * A game in another app: setting up its table, and following it. Every change is stored at once, under a key of its
 * own. It is given no store, so it cannot touch the player's own game or record.
 */
export class Elsewhere {
  readonly guide: Guide;
  /** Why the last tap was refused. */
  readonly fault = signal("");
  readonly #slot: Slot;
  readonly #work = signal<Work>({ isOpen: false });
  readonly #earlierDrafts = signal<Draft[]>([]);

  readonly draft = computed(() => this.#work.value.draft);
  readonly game = computed(() => this.#work.value.game);
  readonly tracked: ReadonlySignal<Tracked | undefined> = computed(() => this.game.value && standing(this.game.value));
  readonly canUndo = computed(() =>
    this.draft.value ? this.#earlierDrafts.value.length > 0 : this.game.value !== undefined && canUndo(this.game.value),
  );

  constructor(disk: Disk, analyst: Analyst) {
    this.#slot = new Slot(disk, ELSEWHERE_KEY);
    this.guide = new Guide(analyst);
  }

  /** Whether it is open is stored too, since a phone may drop the page while the other app is in front. */
  open(): void {
    this.sync();
    this.#keep({ isOpen: true });
    this.advise();
  }

  close(): void {
    this.sync();
    this.#keep({ isOpen: false });
    this.guide.stop();
  }

  /** Takes in what another tab has stored. */
  sync(): void {
    const stored = this.#slot.readNew(soundWork);
    if (!stored) return;
    this.#earlierDrafts.value = [];
    this.#work.value = stored;
    this.advise();
  }

  /** Undo brings back a draft that this replaces. */
  setUp(rules: Rules, isFreshDeal: boolean): void {
    const blank = blankDraft(rules, isFreshDeal);
    if (this.draft.peek()) this.edit(() => blank);
    else this.#beginDraft(blank);
  }

  /** Opens the table as it stands for editing. */
  correct(): void {
    const view = this.tracked.peek()?.view;
    if (view) this.#beginDraft(draftOf(view));
  }

  dropDraft(): void {
    this.#beginDraft(undefined);
  }

  edit(change: (draft: Draft) => Draft): void {
    const draft = this.draft.peek();
    if (!draft) return;
    this.#earlierDrafts.value = [...this.#earlierDrafts.peek(), draft];
    this.#keep({ draft: change(draft) });
  }

  /** A table that was opened for editing and not changed keeps its moves. */
  finishDraft(): void {
    const start = this.draft.peek()?.table;
    if (!start) return;
    this.#attempt(() => {
      const game = { start, steps: [] };
      const isAsItWas = JSON.stringify(standing(game).view) === JSON.stringify(this.tracked.peek()?.view);
      this.#keep({ draft: undefined, ...(!isAsItWas && { game }) });
      this.advise();
    }, " Is a card missing?");
  }

  /** Enters a card in the draft, or answers the question with it. */
  name(card: Card): void {
    const [draft, question, view] = [this.draft.peek(), this.game.peek()?.question, this.tracked.peek()?.view];
    const allowed = draft ? choices(draft) : question && view ? asking(view, question).choices : [];
    if (!allowed.includes(card)) {
      this.fault.value = draft ? `${card} is used already, or cannot go there.` : `${card} is already somewhere else.`;
    } else if (draft) this.edit((old) => withCard(old, card));
    else this.#follow((game) => answered(game, [card]));
  }

  /** Leaves this many drawn cards unknown, as they are covered. */
  skip(cards: number): void {
    this.#follow((game) => answered(game, Array<null>(cards).fill(null)));
  }

  /** A look at the stock goes on asking for cards until all of it has been seen. */
  play(moves: Moves, isLook = false): void {
    this.#follow((game) => played(game, moves, isLook));
  }

  dropQuestion(): void {
    this.#follow(({ start, steps }) => ({ start, steps }));
  }

  goBack(moves: number): void {
    this.#follow((game) => wentBack(game, moves));
  }

  undo(): void {
    if (!this.draft.peek()) return this.#follow(undone);
    const earlier = this.#earlierDrafts.peek();
    this.#earlierDrafts.value = earlier.slice(0, -1);
    if (earlier.length > 0) this.#keep({ draft: earlier.at(-1) });
  }

  advise(): void {
    const tracked = this.tracked.peek();
    if (tracked && !this.game.peek()?.question) void this.guide.consider(tracked);
    else this.guide.stop();
  }

  #beginDraft(draft: Draft | undefined): void {
    this.#earlierDrafts.value = [];
    this.#keep({ draft });
  }

  #follow(change: (game: Followed) => Followed): void {
    const game = this.game.peek();
    if (!game) return;
    this.#attempt(() => {
      this.#keep({ game: change(game) });
      this.advise();
    });
  }

  #attempt(change: () => void, hint = ""): void {
    try {
      batch(change);
    } catch (error) {
      this.fault.value = sentence(causeOf(error)) + hint;
    }
  }

  #keep(change: Partial<Work>): void {
    const work = { ...this.#work.peek(), ...change };
    this.#slot.write(JSON.stringify(work));
    this.fault.value = "";
    this.#work.value = work;
  }
}
