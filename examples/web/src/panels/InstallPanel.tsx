import type { JSX } from "preact";
import { isInstalledByHand } from "../device/install";
import { Sheet } from "../widgets/Sheet";
import { ExportButton } from "../widgets/ExportButton";
import { ImportButton } from "./DataSettings";

/** For an iPhone or iPad, both before installing and after. */
export function InstallPanel(): JSX.Element {
  return (
    <Sheet title={isInstalledByHand ? "Bring your games" : "Install the game"}>
      <p>
        A browser on an iPhone or iPad may delete your games after a week away. A game on the Home Screen keeps them,
        but it starts empty, so take them along.
      </p>
      <ol class="steps">
        <li>In the browser, choose Export, and save the file.</li>
        <li>Tap the browser’s Share button, and then “Add to Home Screen”.</li>
        <li>Open the game from the Home Screen, and import the file. Import is also in Settings.</li>
      </ol>
      <div class="buttons">{isInstalledByHand ? <ImportButton /> : <ExportButton />}</div>
    </Sheet>
  );
}
