// The browser's storage. It may delete a site's data: when its disk is full or, in Safari, after a week with no visit.

import { signal } from "@preact/signals";
import type { Disk, Trouble } from "../storage/slot";

export const trouble = signal<Trouble | undefined>(undefined);
const reported = new Set<string>();

export const localDisk: Disk = {
  storage: () => localStorage,
  report(news) {
    // Storage that is full fails on every move, and saying so once is enough.
    if (reported.has(news.kind)) return;
    reported.add(news.kind);
    trouble.value = news;
  },
};

/** It lasts as long as the tab, and holds nothing whose loss is worth a word. */
export const tabDisk: Disk = { storage: () => sessionStorage, report: () => {} };

/** Whether the browser has promised to keep the data. */
export const isKept = signal(false);

export async function askToKeepStorage(): Promise<void> {
  // There is no such call over plain HTTP.
  const storage = navigator.storage as StorageManager | undefined;
  isKept.value = (await storage?.persist().catch(() => false)) ?? false;
}

export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
