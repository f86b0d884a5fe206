import type { JSX } from "preact";
import type { App } from "../app/app";
import { gameTitle } from "../app/title";
import { install, mustInstallByHand, toggleFullscreen } from "../device/install";
import { writeLink } from "../game/link";
import { openLearning } from "../learn/wanted";
import { useApp } from "../widgets/context";
import { Button } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { DailyButton } from "./NewGamePanel";
import { ZoomControl } from "./SettingsPanel";

async function copyLink({ store, screen, notices }: App): Promise<void> {
  const link = new URL(writeLink(store.state.peek()), location.href).href;
  screen.open(undefined);
  try {
    await navigator.clipboard.writeText(link);
    notices.tell({ title: "The link to this deal is copied.", tone: "good", seconds: 3 });
  } catch {
    notices.tell({ title: "This is the link to this deal:", detail: link });
  }
}

export function MenuPanel(): JSX.Element {
  const app = useApp();
  const { store, screen, dealer, hindsight } = app;
  const goFullscreen = (): void => {
    screen.open(undefined);
    toggleFullscreen();
  };
  const offerInstall = mustInstallByHand ? () => screen.open("install") : install.value;
  const { deal, canUndo, status } = store.state.value;
  const putAside = store.shelf.find(({ won, moves }) => !won && moves > 0);
  const fullscreen = document.fullscreenElement ? "Leave fullscreen" : "Fullscreen";
  return (
    <Sheet title="Menu">
      <h3>{gameTitle(store).join(" · ")}</h3>
      <div class="rows">
        <Button look="row" icon="restart" label="Restart" disabled={!canUndo} onClick={() => dealer.restart()} />
        <Button
          look="row"
          icon="graph"
          label="Review my moves"
          disabled={!canUndo}
          onClick={() => hindsight.review()}
        />
        <Button
          look="row"
          icon="play"
          label="Watch a solution"
          disabled={status === "won"}
          onClick={() => hindsight.watchSolution()}
        />
        <Button look="row" icon="link" label="Copy a link" disabled={!deal} onClick={() => void copyLink(app)} />
      </div>
      <h3>Get better</h3>
      <div class="rows">
        <Button look="row" icon="hint" label="Learn to win" onClick={() => openLearning(screen)} />
        <Button look="row" icon="question" label="I’m stuck in another app" onClick={() => screen.open("elsewhere")} />
      </div>
      <h3>More</h3>
      <div class="rows">
        <DailyButton />
        <Button look="row" icon="settings" label="Settings" onClick={() => screen.open("settings")} />
        <Button look="row" icon="chart" label="Statistics" onClick={() => screen.open("statistics")} />
        <Button look="row" icon="book" label="Rules and keys" onClick={() => screen.open("rules")} />
        <Button look="row" icon="flask" label="The study" onClick={() => screen.open("study")} />
        <Button look="row" icon="paste" label="Paste a position" onClick={() => screen.open("paste")} />
        {putAside && <Button look="row" icon="undo" label="Resume last game" onClick={() => dealer.resume(putAside)} />}
        {document.fullscreenEnabled && (
          <Button look="row" icon="fullscreen" label={fullscreen} onClick={goFullscreen} />
        )}
        {offerInstall && <Button look="row" icon="install" label="Install" onClick={offerInstall} />}
      </div>
      <ZoomControl />
    </Sheet>
  );
}
