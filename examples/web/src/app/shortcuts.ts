// The keys that are not the table's own.

import type { App } from "./app";

type Keys = Record<string, (app: App) => void>;
type KeyPress = Pick<KeyboardEvent, "key" | "altKey" | "ctrlKey" | "metaKey" | "shiftKey">;

const undo = ({ play }: App): void => play.undo();
const redo = ({ play }: App): void => play.redo();

const WITH_CONTROL: Keys = { z: undo, y: redo };

const PLAIN: Keys = {
  u: undo,
  z: undo,
  r: redo,
  y: redo,
  h: ({ hints }) => hints.ask(),
  p: ({ notices }) => notices.current.peek()?.choices?.[0]?.run(),
  c: ({ hindsight }) => hindsight.canIWin(),
  a: ({ play }) => play.finish(),
  n: ({ screen }) => screen.open("new-game"),
  m: ({ screen }) => screen.open("menu"),
  "?": ({ screen }) => screen.open("rules"),
  "+": ({ store }) => store.zoomBy(1),
  "=": ({ store }) => store.zoomBy(1),
  "-": ({ store }) => store.zoomBy(-1),
  escape: ({ notices, screen }) => (notices.current.peek() ? notices.dismiss() : screen.watch(undefined)),
};

const WHILE_WATCHING: Keys = {
  arrowleft: ({ screen }) => screen.watching.peek()?.replay.stepBy(-1),
  arrowright: ({ screen }) => screen.watching.peek()?.replay.stepBy(1),
};

export function shortcutFor({ screen }: App, press: KeyPress): ((app: App) => void) | undefined {
  const key = press.key.toLowerCase();
  if (press.altKey) return undefined;
  if (press.ctrlKey || press.metaKey) return key === "z" && press.shiftKey ? redo : WITH_CONTROL[key];
  return (screen.watching.peek() && WHILE_WATCHING[key]) || PLAIN[key];
}
