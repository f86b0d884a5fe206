import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Card, Moves, Rules } from "klondike-engine";
import type { Tracked } from "klondike-engine/analysis";
import type { Analyst } from "../analysis/analyst";
import { type Draft, ELSEWHERE_KEY, type Entered, type Followed, readWork, type Work } from "../storage/elsewhere";
import { type Disk, Slot } from "../storage/slot";
import { causeOf, sentence } from "../words/format";
import { blankDraft, choices, draftOf, namedCards, withCard } from "./draft";
import { answered, asking, canUndo, played, standing, undone, wentBack } from "./following";
import { Guide } from "./guide";

const MOST_ASIDE = 10;

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Throws unless the library accepts all of it. */
function soundWork(data: unknown): Work {
  const work = readWork(data);
  for (const entered of [work.draft ?? [], work.game ?? [], work.aside ?? []].flat()) {
    if ("table" in entered) choices(entered);
    else if (entered.question) asking(standing(entered).view, entered.question);
    else standing(entered);
  }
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
  /** The tables that others have replaced, the latest first. */
  readonly aside = computed(() => this.#work.value.aside ?? []);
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

  setUp(rules: Rules, isFreshDeal: boolean): void {
    const replaced = this.draft.peek();
    this.#earlierDrafts.value = replaced ? [...this.#earlierDrafts.peek(), replaced] : [];
    this.#keep({ draft: blankDraft(rules, isFreshDeal) }, this.#typedDraft());
  }

  /** Brings back a table that was put aside, and puts aside what it replaces. */
  bringBack(entered: Entered): void {
    if ("table" in entered) return this.#beginDraft(entered);
    this.#keep({ draft: undefined, game: entered }, this.#typedDraft(), this.game.peek());
    this.advise();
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
      if (isSame(standing(game).view, this.tracked.peek()?.view)) this.#keep({ draft: undefined });
      else this.#keep({ draft: undefined, game }, this.game.peek());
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
    this.#keep({ draft }, this.#typedDraft());
  }

  /** The draft, unless it is blank or only a copy of the game's table. */
  #typedDraft(): Draft | undefined {
    const draft = this.draft.peek();
    if (!draft || isSame(draft.table, this.tracked.peek()?.view)) return undefined;
    return namedCards(draft.table.known).length > 0 ? draft : undefined;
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

  #keep(change: Partial<Work>, ...replaced: (Entered | undefined)[]): void {
    const work = { ...this.#work.peek(), ...change };
    work.aside = [...replaced, ...this.aside.peek()]
      .filter((entered) => entered !== undefined)
      .filter((entered) => !isSame(entered, work.draft) && !isSame(entered, work.game))
      .slice(0, MOST_ASIDE);
    this.#slot.write(JSON.stringify(work));
    this.fault.value = "";
    this.#work.value = work;
  }
}
