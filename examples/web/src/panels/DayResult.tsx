// One day's result beside the expert's and the shortest win, and the sharing of it.

import type { Deal, GameRecord, Rules } from "klondike-engine";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dailyRecord, parOf, today } from "../app/daily";
import { writeLink } from "../game/link";
import { useApp } from "../widgets/context";
import { Button } from "../widgets/controls";
import { type Day, expertText, isSameDay, type Par, sharedText, shortestText } from "../words/daily";
import "./daily.css";

/** It is `null` if it could not be worked out. */
export function usePar(which: Day | Deal, rules: Rules): Par | null | undefined {
  const app = useApp();
  const [found, setFound] = useState<{ key: string; par: Par | null }>();
  const key = JSON.stringify([which, rules]);
  useEffect(() => {
    const search = new AbortController();
    parOf(app, which, rules, search.signal).then(
      (par) => setFound({ key, par }),
      () => search.signal.aborted || setFound({ key, par: null }),
    );
    return () => search.abort();
  }, [app, key]);
  return found?.key === key ? found.par : undefined;
}

export function Comparison({ yours, par }: { yours?: string; par: Par | null | undefined }): JSX.Element {
  const waiting = par === null ? "not known" : "…";
  const rows = [
    ["You", yours],
    ["The expert bot", par ? expertText(par) : waiting],
    ["Shortest win", par ? shortestText(par) : waiting],
  ];
  return (
    <dl class="comparison">
      {rows.map(
        ([who, result]) =>
          result && (
            <div key={who}>
              <dt>{who}</dt>
              <dd>{result}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** A phone has its own way to share. Elsewhere the line is copied, and shown in case that fails. */
export function Share({ day, game, par }: { day: Day; game: GameRecord; par: Par | null | undefined }): JSX.Element {
  const app = useApp();
  const [said, setSaid] = useState("");
  const share = async (): Promise<void> => {
    const link = new URL(writeLink({ ...game, deal: game.deal ?? undefined }), location.href).href;
    const streak = isSameDay(day, today()) ? dailyRecord(app).streak : 0;
    const text = sharedText(day, game, streak, par ?? undefined, link);
    try {
      if ("share" in navigator && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      setSaid(`Copied: ${text}`);
    } catch {
      setSaid(text);
    }
  };
  return (
    <>
      <Button icon="link" label="Share my result" onClick={() => void share()} />
      <p class="note shared" role="status" ref={(line) => void (said && line?.scrollIntoView({ block: "nearest" }))}>
        {said}
      </p>
    </>
  );
}
