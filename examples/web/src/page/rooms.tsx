// The screens that most visits never open, each loaded when it is first wanted.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { App } from "../app/app";
import { localDisk, tabDisk } from "../device/keeping";
import { lookForUpdate } from "../device/offline";
import { keepPlace } from "../learn/place";
import { storedWork } from "../storage/elsewhere";
import { Sheet } from "../widgets/Sheet";

type Panel = () => JSX.Element;

function whenWanted(title: string, load: () => Promise<Panel>): Panel {
  const loaded = signal<Panel | "failed" | undefined>(undefined);
  return function Wanted() {
    useEffect(() => {
      load().then(
        (panel) => (loaded.value = panel),
        () => {
          loaded.value = "failed";
          // A new version on the server may have taken this one's files away.
          lookForUpdate();
        },
      );
    }, []);
    const Loaded = loaded.value;
    if (typeof Loaded === "function") return <Loaded />;
    return (
      <Sheet title={title}>
        <p role="status">
          {Loaded ? "This could not be loaded. Check your connection, and reload the page." : "Loading…"}
        </p>
      </Sheet>
    );
  };
}

export const ElsewherePanel = whenWanted(
  "Stuck in another app?",
  async () => (await import("../elsewhere/ElsewherePanel")).ElsewherePanel,
);

export const LearnPanel = whenWanted("Learn to win", async () => (await import("../learn/LearnPanel")).LearnPanel);

/** A phone may drop the page while another app is in front. It comes back where it was, unless by a link to a deal. */
export function comeBack(app: App): () => void {
  const isByLink = performance.getEntriesByType("navigation").some(({ name }) => name.includes("?"));
  const mayGoBack = !isByLink && !app.screen.panel.peek();
  const wasElsewhere = mayGoBack && storedWork(localDisk)?.isOpen;
  if (wasElsewhere) app.screen.open("elsewhere");
  return keepPlace(app, tabDisk, mayGoBack && !wasElsewhere);
}
