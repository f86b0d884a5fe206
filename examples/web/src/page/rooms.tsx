// The screens that most visits never open, each loaded when it is first wanted.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Screen } from "../app/screen";
import { localDisk } from "../device/keeping";
import { lookForUpdate } from "../device/offline";
import { ELSEWHERE_KEY, readWork } from "../storage/elsewhere";
import { Slot } from "../storage/slot";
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

/** A phone may drop the page while the other app is in front. It comes back where it was, unless by a link to a deal. */
export function reopenElsewhere(screen: Screen): void {
  const isByLink = performance.getEntriesByType("navigation").some(({ name }) => name.includes("?"));
  if (isByLink || screen.panel.peek()) return;
  if (new Slot(localDisk, ELSEWHERE_KEY).readNew(readWork)?.isOpen) screen.open("elsewhere");
}
