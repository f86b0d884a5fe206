import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../widgets/context";
import { mountTable } from "./table";
import "#table/table.css";
import { NoticeBar } from "./NoticeBar";

export function TableArea(): JSX.Element {
  const app = useApp();
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (area.current) mountTable(app, area.current);
  }, [app]);
  return (
    <div class="table-area">
      <section ref={area} class="table" aria-label="Cards" aria-describedby="table-help" />
      <p id="table-help" hidden>
        Arrow keys move between cards. Enter plays a card to its best place. Space picks it up and puts it down. The
        question mark lists all the keys.
      </p>
      <NoticeBar />
    </div>
  );
}
