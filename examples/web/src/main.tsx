import { render } from "preact";
import { judgeTaps, prefersStillness, watchArrivals } from "#table";
import { workers } from "./analysis/ask";
import { App } from "./app/app";
import { localDisk } from "./device/keeping";
import { keepOfflineCopy, watchForUpdates } from "./device/offline";
import { sounds } from "./effects/sound";
import { Page } from "./page/Page";
import { startReactions } from "./page/reactions";
import { welcome } from "./page/welcome";
import { AppContext } from "./widgets/context";

const app = new App({ disk: localDisk, analyst: workers, sounds, prefersStillness });
startReactions(app);
app.dealer.followLink(location.search);
// With the link off the address, a reload keeps the game in play.
history.replaceState(history.state, "", location.pathname);
welcome(app);

document.getElementById("loading")?.remove();
render(
  <AppContext value={app}>
    <Page />
  </AppContext>,
  document.body,
);
watchArrivals();
judgeTaps(window);
watchForUpdates();

/** The solver comes first, so that the offline copy finds it in the browser's cache. */
async function loadTheRest(): Promise<void> {
  await workers.askQuickly("winChance", app.store.state.peek().view).catch(() => {});
  if (import.meta.env.PROD) await keepOfflineCopy();
}

// After the first paint. Without the rest, such as where storage is blocked, the cards still play.
requestAnimationFrame(() => setTimeout(() => void loadTheRest().catch(() => {})));
