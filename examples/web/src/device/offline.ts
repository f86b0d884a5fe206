// The offline copy of the site, and its updates.

import { signal } from "@preact/signals";

/** Set while a new version is ready. Unless the player takes it, it waits for every tab to close. */
export const update = signal<(() => void) | undefined>(undefined);

export async function keepOfflineCopy(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("./sw.js");
  const offer = (): void => {
    const { waiting } = registration;
    if (!waiting || !serviceWorker.controller) return;
    // The old version's files go with it, so every tab must follow.
    serviceWorker.oncontrollerchange = () => location.reload();
    update.value = () => waiting.postMessage({ type: "SKIP_WAITING" });
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
}
