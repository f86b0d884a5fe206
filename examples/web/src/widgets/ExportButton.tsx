import type { JSX } from "preact";
import { download } from "../device/keeping";
import { useApp } from "./context";
import { Button } from "./controls";

export function ExportButton(): JSX.Element {
  const { store } = useApp();
  const name = (): string => `klondike-${new Date().toISOString().slice(0, 10)}.json`;
  return <Button label="Export" onClick={() => download(name(), store.export())} />;
}
