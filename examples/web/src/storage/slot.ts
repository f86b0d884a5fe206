// One key of the browser's storage. Whatever goes wrong with it, the game goes on and nothing that
// was stored is overwritten unread.

import * as v from "valibot";

export const DAMAGED_PREFIX = "klondike.damaged.";

export type Trouble = { kind: "damaged" | "later-version"; name: string } | { kind: "cannot-save" };

export interface Disk {
  /** A function, because a browser that blocks storage throws at the mere mention of it. */
  storage(): Storage;
  report(trouble: Trouble): void;
}

/** What a key is called, and the version of its form that this release knows. */
export interface Key {
  name: string;
  version: number;
}

const Envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

/** The library's saves have versions of their own, inside ours. */
export const isLaterVersion = (error: unknown): boolean => error instanceof Error && error.name === "LaterVersion";

export class Slot {
  readonly #disk: Disk;
  readonly #name: string;
  readonly #version: number;
  #lastSeen: string | null = null;
  #mayWrite = true;

  constructor(disk: Disk, { name, version }: Key) {
    this.#disk = disk;
    this.#name = name;
    this.#version = version;
  }

  get #key(): string {
    return `klondike.${this.#name}`;
  }

  /** Whether it holds something that could not be read, and so must stay as it is. */
  get isOffLimits(): boolean {
    return !this.#mayWrite;
  }

  /** Opens the stored data, unless it is what this tab last read or wrote. `open` throws if it is not valid. */
  readNew<T>(open: (data: unknown) => T): T | undefined {
    const text = this.#attempt((storage) => storage.getItem(this.#key));
    if (text === undefined || text === this.#lastSeen) return undefined;
    this.#lastSeen = text;
    this.#mayWrite = true;
    return text === null ? undefined : this.#open(text, open);
  }

  /** Says whether it was stored. */
  write(json: string): boolean {
    const text = `{"version":${this.#version},"data":${json}}`;
    return this.#change(text, (storage) => storage.setItem(this.#key, text));
  }

  remove(): void {
    this.#change(null, (storage) => storage.removeItem(this.#key));
  }

  #change(text: string | null, change: (storage: Storage) => void): boolean {
    if (!this.#mayWrite) return false;
    this.#attempt((storage) => {
      change(storage);
      this.#lastSeen = text;
    });
    return this.#lastSeen === text;
  }

  #open<T>(text: string, open: (data: unknown) => T): T | undefined {
    let isLater: boolean;
    try {
      const { version, data } = v.parse(Envelope, JSON.parse(text));
      isLater = version > this.#version;
      if (!isLater) return open(data);
    } catch (error) {
      isLater = isLaterVersion(error);
    }
    this.#mayWrite = false;
    if (!isLater) this.#setAside(text);
    this.#disk.report({ kind: isLater ? "later-version" : "damaged", name: this.#name });
    return undefined;
  }

  #setAside(text: string): void {
    this.#attempt((storage) => {
      storage.setItem(`${DAMAGED_PREFIX}${this.#name}.${Date.now()}`, text);
      storage.removeItem(this.#key);
      this.#mayWrite = true;
    });
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.#disk.storage());
    } catch {
      this.#disk.report({ kind: "cannot-save" });
      return undefined;
    }
  }
}

/** The text of everything that has been set aside, by key. */
export function damagedData(disk: Disk): Record<string, string> {
  try {
    return Object.fromEntries(Object.entries(disk.storage()).filter(([key]) => key.startsWith(DAMAGED_PREFIX)));
  } catch {
    return {};
  }
}
