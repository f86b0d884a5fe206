import type { JSX } from "preact";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  chart: "M5 20v-7m7 7V4m7 16V9",
  close: "M6 6l12 12M18 6 6 18",
  day: "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4",
  flask: "M9 3h6m-5 0v6L4.5 19a1.5 1.5 0 0 0 1.5 2h12a1.5 1.5 0 0 0 1.5-2L14 9V3M7 15h10",
  forward: "M9 5l7 7-7 7",
  fullscreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  graph: "M3 16l5-6 4 4 4-8 5 5M3 21h18",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  install: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  new: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zm5 6v6m-3-3h6",
  paste: "M9 5H5v16h14V5h-4M9 3h6v4H9z",
  pause: "M8 5v14m8-14v14",
  play: "M7 4.5v15L19 12z",
  plus: "M5 12h14m-7-7v14",
  question: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8m0 3.2v.1",
  redo: "M15 4l5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
