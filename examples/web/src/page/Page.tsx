import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../widgets/context";
import { Banner } from "./Banner";
import type * as Panels from "./panels";
import { StatusBar } from "./StatusBar";
import { TableArea } from "./TableArea";
import { Toolbar } from "./Toolbar";

import "../widgets/controls.css";
import "./page.css";

export function Page(): JSX.Element {
  const app = useApp();
  const { screen, notices } = app;
  const [panels, setPanels] = useState<typeof Panels>();
  useEffect(() => {
    const detail = "Check your connection, and reload the page.";
    import("./panels").then(setPanels, () =>
      notices.tell({ title: "The menus could not be loaded.", detail, tone: "bad" }),
    );
  }, [notices]);
  useEffect(() => void (panels && setTimeout(panels.rehearseMove)), [panels]);
  useEffect(() => panels?.comeBack(app), [panels, app]);
  useEffect(() => panels?.closeOnBack(screen), [panels, screen]);
  const Panel = screen.panel.value && panels?.PANELS[screen.panel.value];
  const watched = screen.watching.value;
  return (
    <div class="page">
      <StatusBar />
      <main>
        <Banner />
        <TableArea />
        {watched && panels && <panels.Pane {...watched} />}
        <p class="unseen" aria-live="polite">
          {notices.announcement}
        </p>
      </main>
      <Toolbar />
      {Panel && <Panel />}
    </div>
  );
}
