import loader, { Game, Profile, Statistics } from "../wasm/game.js";
import packed from "../wasm/game.packed.js";
import { guard } from "./guard.js";
import { unpack } from "./unpack.js";

await loader.init({ module_or_path: await unpack(packed) });
guard(Game, Profile, Statistics);

export * from "../wasm/game.js";
