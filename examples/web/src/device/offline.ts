// The offline copy of the site, and its updates.

import { signal } from "@preact/signals";

const LOOK_EVERY_MS = 3_600_000;

/** Set while a new version is ready. Unless the player takes it, it waits for every tab to close. */
export const update = signal<(() => void) | undefined>(undefined);

let registration: ServiceWorkerRegistration | undefined;

function offerWaitingVersion(): void {
  const waiting = registration?.waiting;
  if (!waiting || !navigator.serviceWorker.controller) return;
  // The old version's files go with it, so every tab must follow.
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  update.value = () => waiting.postMessage({ type: "SKIP_WAITING" });
}

/** With no offline copy, a tab needs the server's files, and a new version takes those away. */
async function offerReloadIfStale(): Promise<void> {
  const script = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  const page = await (await fetch(location.pathname, { cache: "no-cache" })).text();
  if (page.includes("<title>") && !page.includes(script)) update.value = () => location.reload();
}

/** Sets `update`, sooner or later, if there is a new version. Being offline is no fault. */
export function lookForUpdate(): void {
  const hasOfflineCopy = registration && navigator.serviceWorker.controller;
  (hasOfflineCopy ? registration?.update().then(offerWaitingVersion) : offerReloadIfStale())?.catch(() => {});
}

export function watchForUpdates(): void {
  setInterval(lookForUpdate, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  addEventListener("vite:preloadError", lookForUpdate);
}

export async function keepOfflineCopy(): Promise<void> {
  registration = await navigator.serviceWorker.register("./sw.js");
  const follow = (): void => registration?.installing?.addEventListener("statechange", offerWaitingVersion);
  registration.addEventListener("updatefound", follow);
  follow();
  offerWaitingVersion();
}
