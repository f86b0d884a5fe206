// The first move needs none of these, so they are loaded afterwards.

import "../widgets/sheet.css";

import type { JSX } from "preact";
import type { PanelName } from "../app/screen";
import type { Watching } from "../app/watching";
import { DailyPanel } from "../panels/DailyPanel";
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
import { ElsewherePanel, LearnPanel } from "./rooms";

export { closeOnBack } from "./back";
export { rehearseMove } from "./rehearsal";
export { comeBack } from "./rooms";

export const PANELS: Record<PanelName, () => JSX.Element> = {
  daily: DailyPanel,
  elsewhere: ElsewherePanel,
  install: InstallPanel,
  learn: LearnPanel,
  menu: MenuPanel,
  "new-game": NewGamePanel,
  paste: PastePanel,
  rules: RulesPanel,
  settings: SettingsPanel,
  statistics: StatisticsPanel,
  study: StudyPanel,
  win: WinPanel,
};

export function Pane(watched: Watching): JSX.Element {
  return watched.explanation ? <LossPane {...watched.explanation} /> : <WatchPane {...watched} />;
}
