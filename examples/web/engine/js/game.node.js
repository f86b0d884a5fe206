import { inflateSync } from "node:zlib";
import loader, { Game, Profile, Statistics } from "../wasm/game.js";
import packed from "../wasm/game.packed.js";
import { guard } from "./guard.js";

loader.initSync({ module: inflateSync(Buffer.from(packed, "base64")) });
guard(Game, Profile, Statistics);

export * from "../wasm/game.js";
