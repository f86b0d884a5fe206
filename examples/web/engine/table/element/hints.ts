// The part of the element that is downloaded for the first hint.

import packed from "../../wasm/analysis.packed.js";
// Its code is a string in this module, so it needs no help from a bundler, and may come from another site.
import HintWorker from "./worker.js?worker&inline";

export function startWorker(): Worker {
  const worker = new HintWorker();
  worker.postMessage(packed);
  return worker;
}
