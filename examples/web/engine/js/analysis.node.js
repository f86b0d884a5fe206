import { inflateSync } from "node:zlib";
import loader from "../wasm/analysis.js";
import packed from "../wasm/analysis.packed.js";

loader.initSync({ module: inflateSync(Buffer.from(packed, "base64")) });

export * from "../wasm/analysis.js";
