import loader from "../wasm/analysis.js";
import { unpack } from "./unpack.js";

// Imported so, it stays a file of its own, which a page and its workers share.
const { default: packed } = await import("../wasm/analysis.packed.js");
await loader.init({ module_or_path: await unpack(packed) });

export * from "../wasm/analysis.js";
