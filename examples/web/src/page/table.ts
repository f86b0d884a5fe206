// Joins the table to the store and the keyboard.

import { computed } from "@preact/signals";
import { Table, type TableProps } from "#table";
import type { App } from "../app/app";
import { shortcutFor } from "../app/shortcuts";
import { watchedMarks, watchedScene } from "../app/watching";
import { markPointerUse, returnFocusTo } from "./focus";

function propsFor({ store, screen, notices, play }: App): TableProps {
  const { playback, watching, covered, panel } = screen;
  const { table, dealtAt } = playback.shown.value;
  return {
    scene: watching.value ? watchedScene(watching.value, table) : table,
    dealKey: String(dealtAt),
    look: store.settings.value,
    player: play,
    covered: covered.value,
    marks: watching.value ? watchedMarks(watching.value) : notices.current.value?.marks,
    locked: watching.value !== undefined,
    celebrates: panel.value === "win",
  };
}

function listenToKeys(app: App, table: Table): void {
  const { panel } = app.screen;
  addEventListener("keydown", (event) => {
    const isForSlider = event.target instanceof HTMLInputElement && event.key.startsWith("Arrow");
    if (panel.peek() === "win" && event.key === "Escape") return app.screen.open(undefined);
    if (panel.peek() || isForSlider) return;
    if (table.press(event)) return event.preventDefault();
    const shortcut = shortcutFor(app, event);
    if (shortcut) event.preventDefault();
    shortcut?.(app);
  });
}

/** The table lasts as long as the page, so nothing here is ever taken down. */
export function mountTable(app: App, area: HTMLElement): void {
  const props = computed(() => propsFor(app));
  const table = new Table(area, props.peek());
  props.subscribe((next) => table.update(next));
  listenToKeys(app, table);
  returnFocusTo(() => table.focus());
  markPointerUse();
}
