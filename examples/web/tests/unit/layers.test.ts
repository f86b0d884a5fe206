import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

/** Each folder of `src` uses only those before it. */
const LAYERS = "effects words storage device game analysis app widgets room elsewhere learn panels review page".split(
  " ",
);

const src = join(import.meta.dirname, "../../src");
const files = readdirSync(src, { recursive: true, encoding: "utf8" }).filter((file) => /\.tsx?$/.test(file));
const layerOf = (file: string) => (file === "main.tsx" ? LAYERS.length : LAYERS.indexOf(file.split(sep)[0] ?? ""));

function importsOf(file: string): string[] {
  const paths = readFileSync(join(src, file), "utf8").matchAll(/(?:from|import) ?\(?"(\.[^"]*)"/g);
  return [...paths].map(([, path = ""]) => relative(src, join(src, dirname(file), path)));
}

test("every folder is a layer, and uses only those before it", () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  const uses = files.flatMap((file) => importsOf(file).map((used) => ({ file, used })));
  expect(uses.length).toBeGreaterThan(files.length);
  expect(uses.filter(({ file, used }) => layerOf(used) > layerOf(file))).toEqual([]);
});
