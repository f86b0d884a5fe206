// Builds the element into dist/, as JavaScript that a browser or any bundler can take as it is.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { defineConfig, type Plugin } from "vite";

const entry = join(import.meta.dirname, "element.ts");

const declarations: Plugin = {
  name: "declarations",
  generateBundle() {
    const compilerOptions = { stripInternal: true, target: ts.ScriptTarget.ES2022 };
    const { outputText } = ts.transpileDeclaration(readFileSync(entry, "utf8"), { compilerOptions });
    this.emitFile({ type: "asset", fileName: "table.d.ts", source: outputText });
  },
};

export default defineConfig({
  root: join(import.meta.dirname, "../.."),
  publicDir: false,
  plugins: [declarations],
  build: {
    target: "es2023",
    lib: { entry, formats: ["es"], fileName: "table" },
    rolldownOptions: {
      external: ["klondike-engine", /\.packed\.js$/],
      // A browser with no bundler knows no package's name.
      output: {
        chunkFileNames: "[name].js",
        minify: true,
        paths: (id) => (id === "klondike-engine" ? "../js/game.js" : "../wasm/analysis.packed.js"),
      },
      makeAbsoluteExternalsRelative: false,
    },
  },
});
