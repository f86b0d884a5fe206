import type { JSX } from "preact";
import type { PanelName } from "../app/screen";
import { InstallPanel } from "../panels/InstallPanel";
import { MenuPanel } from "../panels/MenuPanel";
import { NewGamePanel } from "../panels/NewGamePanel";
import { PastePanel } from "../panels/PastePanel";
import { RulesPanel } from "../panels/RulesPanel";
import { SettingsPanel } from "../panels/SettingsPanel";
import { StatisticsPanel } from "../panels/StatisticsPanel";
import { StudyPanel } from "../panels/StudyPanel";
import { WinPanel } from "../panels/WinPanel";
import { LossPane } from "../review/LossPane";
import { WatchPane } from "../review/WatchPane";
import { useApp } from "../widgets/context";
import { Banner } from "./Banner";
import { StatusBar } from "./StatusBar";
import { TableArea } from "./TableArea";
import { Toolbar } from "./Toolbar";

import "../widgets/controls.css";
import "./page.css";
import "../widgets/sheet.css";

const PANELS: Record<PanelName, () => JSX.Element> = {
  install: InstallPanel,
  menu: MenuPanel,
  "new-game": NewGamePanel,
  paste: PastePanel,
  rules: RulesPanel,
  settings: SettingsPanel,
  statistics: StatisticsPanel,
  study: StudyPanel,
  win: WinPanel,
};

export function Page(): JSX.Element {
  const { screen, notices } = useApp();
  const Panel = screen.panel.value && PANELS[screen.panel.value];
  const watched = screen.watching.value;
  return (
    <div class="page">
      <StatusBar />
      <main>
        <Banner />
        <TableArea />
        {watched && (watched.explanation ? <LossPane {...watched.explanation} /> : <WatchPane {...watched} />)}
        <p class="unseen" aria-live="polite">
          {notices.announcement}
        </p>
      </main>
      <Toolbar />
      {Panel && <Panel />}
    </div>
  );
}
