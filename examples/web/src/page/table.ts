// Joins the table to the store, the keyboard and the size of the page.

import { batch, computed, effect, signal } from "@preact/signals";
import type { App } from "../app/app";
import { shortcutFor } from "../app/shortcuts";
import { watchedMarks, watchedScene } from "../app/watching";
import { cascade } from "../effects/cascade";
import { prefersStillness } from "../table/dom";
import type { Size } from "../table/layout";
import { Table, type TableProps } from "../table/table";

/** The panel is drawn first. */
const CASCADE_AFTER_MS = 50;

function propsFor({ store, screen, notices }: App, size: Size): TableProps {
  const { playback, watching, covered } = screen;
  const { table, dealtAt } = playback.shown.value;
  const { zoom, leftHanded, oneTap } = store.settings.value;
  return {
    scene: watching.value ? watchedScene(watching.value, table) : table,
    dealKey: String(dealtAt),
    room: { ...size, zoom, leftHanded, covered: covered.value },
    marks: watching.value ? watchedMarks(watching.value) : (notices.current.value?.marks ?? {}),
    oneTap,
    locked: watching.value !== undefined,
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

function celebrateWins({ screen }: App, area: HTMLElement): void {
  effect(() => {
    if (screen.panel.value !== "win" || prefersStillness()) return;
    let clear = (): void => clearTimeout(timer);
    const timer = setTimeout(() => (clear = cascade(area)), CASCADE_AFTER_MS);
    return () => clear();
  });
}

/** The table lasts as long as the page, so nothing here is ever taken down. */
export function mountTable(app: App, area: HTMLElement): void {
  const [width, height] = [signal(area.clientWidth), signal(area.clientHeight)];
  new ResizeObserver(() =>
    batch(() => {
      width.value = area.clientWidth;
      height.value = area.clientHeight;
    }),
  ).observe(area);
  const props = computed(() => propsFor(app, { width: width.value, height: height.value }));
  const table = new Table(area, app.play, props.peek());
  props.subscribe((next) => table.update(next));
  listenToKeys(app, table);
  celebrateWins(app, area);
}
