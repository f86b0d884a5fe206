import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { isKept } from "../device/keeping";
import { readBackup } from "../storage/backup";
import { useApp } from "../widgets/context";
import { ExportButton } from "../widgets/ExportButton";
import { causeOf } from "../words/format";

export function ImportButton(): JSX.Element {
  const { dealer } = useApp();
  const fault = useSignal("");
  const importFrom = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      dealer.import(await readBackup(file));
    } catch (error) {
      fault.value = `Nothing was imported: ${causeOf(error)}.`;
    }
    input.value = "";
  };
  return (
    <>
      <label class="button">
        Import
        <input
          class="unseen"
          type="file"
          accept=".json,application/json"
          onChange={(event) => void importFrom(event.currentTarget)}
        />
      </label>
      {fault.value && (
        <p class="fault" role="alert" ref={(message) => message?.scrollIntoView({ block: "nearest" })}>
          {fault.value}
        </p>
      )}
    </>
  );
}

export function DataSettings(): JSX.Element {
  return (
    <>
      <h3>Your data</h3>
      <p class="note">
        It never leaves this browser, unless you export it to keep a copy or to move it.
        {!isKept.value && " The browser has not promised to keep it, so export it now and then."}
      </p>
      <div class="buttons">
        <ExportButton />
        <ImportButton />
      </div>
    </>
  );
}
