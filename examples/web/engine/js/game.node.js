import { readFileSync } from "node:fs";
import { Game, initSync, Profile, Statistics } from "../wasm/game.js";
import { guard } from "./guard.js";

initSync({ module: readFileSync(new URL("../wasm/game_bg.wasm", import.meta.url)) });
guard(Game, Profile, Statistics);

export * from "../wasm/game.js";
