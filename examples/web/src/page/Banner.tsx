import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { mustInstallByHand } from "../device/install";
import { trouble } from "../device/keeping";
import { lookForUpdate, update } from "../device/offline";
import type { Trouble } from "../storage/slot";
import { useApp } from "../widgets/context";
import { Button } from "../widgets/controls";
import { ExportButton } from "../widgets/ExportButton";

function explanation(news: Trouble): string {
  switch (news.kind) {
    case "cannot-save":
      return "This browser’s storage is full or blocked. You can play on, but it will not be saved unless you export it.";
    case "damaged":
      return `Some saved data (${news.name}) was damaged and has been set aside. An export includes it.`;
    case "later-version":
      return "A later version of this game saved your data, so this one leaves it alone and saves nothing.";
  }
}

function Dismiss<T>({ news }: { news: Signal<T | undefined> }): JSX.Element {
  return <Button look="icon" icon="close" label="Dismiss" onClick={() => (news.value = undefined)} />;
}

/** A reload alone would only open the offline copy again. */
function UpdateButton(): JSX.Element {
  useEffect(lookForUpdate, []);
  const { value: take } = update;
  return <Button label={take ? "Update" : "Look for the update"} onClick={take ?? lookForUpdate} />;
}

/** It is made once there is something to lose, and only between games, since it moves the table. */
function InstallOffer(): JSX.Element | null {
  const { store, screen } = useApp();
  const { dealtAt } = store.state.value;
  const hasPlayed = useMemo(() => store.summary().games > 0, [store, dealtAt]);
  if (!hasPlayed || store.settings.value.wasOfferedInstall) return null;
  const answer = (isWanted: boolean) => (): void => {
    store.change({ wasOfferedInstall: true });
    if (isWanted) screen.open("install");
  };
  return (
    <div class="banner" role="status">
      <p>This browser may delete your games after a week away. Install the game to keep them.</p>
      <Button label="How" onClick={answer(true)} />
      <Button look="icon" icon="close" label="Dismiss" onClick={answer(false)} />
    </div>
  );
}

/** News of the app itself, which stays until it is dismissed. */
export function Banner(): JSX.Element | null {
  if (trouble.value) {
    return (
      <div class="banner" role="alert">
        <p>{explanation(trouble.value)}</p>
        {trouble.value.kind === "later-version" ? <UpdateButton /> : <ExportButton />}
        <Dismiss news={trouble} />
      </div>
    );
  }
  if (!update.value) return mustInstallByHand ? <InstallOffer /> : null;
  return (
    <div class="banner" role="status">
      <p>A new version is ready. Your game will be kept.</p>
      <Button label="Update" onClick={update.value} />
      <Dismiss news={update} />
    </div>
  );
}
