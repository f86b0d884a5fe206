// The manual's programs, run on the packed package.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { createServer } from "vite";
import { expectPlayable, snippets, test, THREE_LINES, WEB } from "../support/project";

// What a release's manual showed must run for ever. Never edit these files: add a folder for each new release.
const frozen = (release: string) =>
  readdirSync(join(WEB, "tests/fixtures", release)).map((name) =>
    readFileSync(join(WEB, "tests/fixtures", release, name), "utf8"),
  );

const MANUALS = {
  "the manual": [...snippets("engine/README.md", "js"), ...snippets("../../docs/guides/javascript.md", "js")],
  "release 0.1": frozen("released-0.1"),
};

const STRICT = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
/** No browser's types, and nothing that skips a library's. */
const NODE_ONLY = ["--lib", "es2022", "--types", "node", "--typeRoots", join(WEB, "node_modules/@types")];

for (const [manual, programs] of Object.entries(MANUALS)) {
  test(`the programs of ${manual} run in Node, and pass a strict check of their types`, ({ project }) => {
    const files = programs
      .filter((code) => !code.startsWith("// "))
      .map((code, index) => {
        project.write({ [`${index}.ts`]: code, [`${index}.js`]: code });
        expect(project.run("node", `${index}.js`)).not.toBe("");
        return `${index}.ts`;
      });
    expect(files.length).toBeGreaterThan(2);
    expect(project.runTool("tsc", ...STRICT, ...NODE_ONLY, ...files)).toBe("");
  });

  test(`the page and worker of ${manual} run from a bundler`, async ({ project, serve, page }) => {
    for (const code of programs) {
      const name = /^\/\/ (\S+)/.exec(code)?.[1];
      if (name) project.write({ [name]: code });
    }
    project.write({ "index.html": '<script type="module" src="./main.js"></script><body>' });
    project.runTool("vite", "build", "--base", "./");
    await page.goto((await serve(join(project.folder, "dist"))).url);
    await expect(page.locator("body")).toHaveText("winnable");
  });
}

test("the table can be imported in Node, its events have types, and no types show plumbing", ({ project }) => {
  const program = `import "klondike-engine/table";
    const table = globalThis.document?.querySelector("klondike-table");
    table?.addEventListener("win", ({ detail }) => detail.score.toFixed());
    // @ts-expect-error
    table?.addEventListener("move", ({ detail }) => detail.score);
    table?.addEventListener("click", ({ clientX }) => clientX);`;
  project.write({ "table.ts": program, "table.js": program });
  project.run("node", "table.js");
  expect(project.runTool("tsc", ...STRICT, "--lib", "es2022", "table.ts")).toBe("");
  for (const module of ["game", "analysis"]) {
    const types = readFileSync(join(project.folder, `node_modules/klondike-engine/wasm/${module}.d.ts`), "utf8");
    expect(types).not.toMatch(/wbg|wbindgen|Init(Input|Output|Sync)|WebAssembly\./i);
  }
});

test("the three lines play with no bundler, on under 250 kB", async ({ project, serve, page }) => {
  project.write({ "index.html": THREE_LINES });
  const site = await serve(project.folder);
  await expectPlayable(page, site.url, () => {
    console.log(`the element, gzipped, before the first move: ${site.kilobytes().toFixed(0)} kB`);
    expect(site.kilobytes()).toBeLessThan(250);
  });
});

test("the three lines play from Vite's build, with no settings", async ({ project, serve, page }) => {
  project.writeForBundler();
  project.runTool("vite", "build", "--base", "./");
  const site = await serve(join(project.folder, "dist"));
  await expectPlayable(page, site.url, () => expect(site.kilobytes()).toBeLessThan(250));
});

test("the three lines play from Vite's dev server, with no settings", async ({ project, page }) => {
  project.writeForBundler();
  const vite = await createServer({ root: project.folder, server: { host: "127.0.0.1", port: 0 }, logLevel: "warn" });
  try {
    await expectPlayable(page, (await vite.listen()).resolvedUrls?.local[0] ?? "");
  } finally {
    await vite.close();
  }
});
