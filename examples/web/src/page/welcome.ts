import type { App } from "../app/app";
import { isInstalledByHand } from "../device/install";

/** A first visit gets a line of help, which goes at the first move. */
export function welcome({ store, notices, screen }: App): void {
  if (!store.isFirstVisit || notices.current.peek()) return;
  if (isInstalledByHand) {
    return notices.tell({
      title: "Have you played in the browser?",
      detail: "Export your games there, and import them here.",
      choices: [{ label: "Bring my games", run: () => screen.open("install") }],
    });
  }
  const tap = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
  notices.tell({
    title: `${tap} a card to play it, or drag it.`,
    detail: `${tap} the stock for more cards. The rules are in the menu.`,
  });
}
