// The browser's Back button, or a swipe from the edge, closes what is open before it leaves the page.

import type { Screen } from "../app/screen";

/** How many of the page's own entries in the history lie before the current one. */
const place = (): number => (typeof history.state === "number" ? history.state : 0);

/**
 * Keeps an entry in the history for a pane, and one for a panel. An entry stays when the player closes either by
 * other means, since going back takes time and would race with whatever they open next. Back then passes over it.
 */
export function closeOnBack(screen: Screen): () => void {
  const layers = [screen.panel, screen.watching];
  const openCount = (): number => layers.filter((layer) => layer.peek()).length;
  let lastPlace = place();
  const addEntries = (): void => {
    while (lastPlace < openCount()) history.pushState(++lastPlace, "");
  };
  const follow = (): void => {
    const isBack = place() < lastPlace;
    lastPlace = place();
    if (!isBack) return;
    if (screen.panel.peek()) screen.open(undefined);
    else if (screen.watching.peek()) screen.watch(undefined);
    else history.back();
  };
  const stops = layers.map((layer) => layer.subscribe(addEntries));
  addEventListener("popstate", follow);
  return () => {
    for (const stop of stops) stop();
    removeEventListener("popstate", follow);
  };
}
