import load, { Game, Profile, Statistics } from "../wasm/game.js";
import { guard } from "./guard.js";

await load();
guard(Game, Profile, Statistics);

export * from "../wasm/game.js";
