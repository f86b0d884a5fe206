import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { noteDeparture } from "#table";
import type { Notice } from "../app/notices";
import { CardText } from "../widgets/CardText";
import { useApp } from "../widgets/context";
import { Button } from "../widgets/controls";
import "./notice.css";

function Message({ title, detail, progress, tone, seconds, choices = [] }: Notice): JSX.Element {
  const { notices } = useApp();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    return () => void (seconds && element && noteDeparture(element));
  }, [seconds]);
  const isBusy = tone === "busy";
  return (
    <div ref={box} class={`notice notice-${tone ?? "plain"}`}>
      <p>
        <strong>
          <CardText text={title} />
        </strong>{" "}
        {detail && <span class="notice-detail">{tone === "error" ? detail : <CardText text={detail} />}</span>}
        {progress && (
          <span class="notice-detail" aria-hidden="true">
            {progress}
          </span>
        )}
      </p>
      <div class="notice-choices">
        {choices.map(({ label, run }, index) => (
          <Button key={label} label={label} onClick={run} {...(index === 0 && !isBusy && { look: "primary" })} />
        ))}
      </div>
      {!isBusy && <Button look="icon" icon="close" label="Dismiss" onClick={() => notices.dismiss()} />}
    </div>
  );
}

export function NoticeBar(): JSX.Element {
  const { notices, screen } = useApp();
  const notice = notices.current;
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { tone, seconds } = notice.peek() ?? {};
      // The cards don't make way for a message that is about to go.
      screen.covered.value = tone === "busy" || seconds ? 0 : (entry?.contentRect.height ?? 0);
    });
    if (bar.current) observer.observe(bar.current);
    return () => observer.disconnect();
  }, [notice, screen]);
  return (
    <div ref={bar} class="notice-bar" role="status">
      {notice.value && <Message key={notice.value.tone} {...notice.value} />}
    </div>
  );
}
