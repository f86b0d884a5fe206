// The package as its users get it: from its tarball, in an empty project.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { Site } from "../support/site";

const web = join(import.meta.dirname, "../..");
const tool = (name: string) => join(web, "node_modules/.bin", name);
const run = (cwd: string, command: string, ...args: string[]) => execFileSync(command, args, { cwd }).toString();
const snippets = (path: string) =>
  [...readFileSync(join(web, path), "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code ?? "");

// What a release's manual showed must run for ever. Never edit these files: add a folder for each new release.
const frozen = (release: string) =>
  readdirSync(join(web, "tests/fixtures", release)).map((name) =>
    readFileSync(join(web, "tests/fixtures", release, name), "utf8"),
  );

const MANUALS = {
  "the manual": [...snippets("engine/README.md"), ...snippets("../../docs/guides/javascript.md")],
  "release 0.1": frozen("released-0.1"),
};

let project: string;
test.describe.configure({ mode: "serial" });
test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "klondike-package-"));
  const tarball = run(
    join(web, "engine"),
    "npm",
    "pack",
    "--silent",
    "--ignore-scripts",
    "--pack-destination",
    project,
  );
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", "--offline", "--no-audit", `./${tarball.trim()}`);
});
test.afterAll(() => rmSync(project, { recursive: true }));

for (const [manual, programs] of Object.entries(MANUALS)) {
  test(`the programs of ${manual} run in Node, and pass a strict check of their types`, () => {
    const files = programs
      .filter((code) => !code.startsWith("// "))
      .map((code, index) => {
        writeFileSync(join(project, `${index}.ts`), code);
        writeFileSync(join(project, `${index}.js`), code);
        expect(run(project, "node", `${index}.js`)).not.toBe("");
        return `${index}.ts`;
      });
    expect(files.length).toBeGreaterThan(2);
    expect(
      run(project, tool("tsc"), "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", ...files),
    ).toBe("");
  });

  test(`the page and worker of ${manual} run from a bundler`, async ({ page }) => {
    for (const code of programs) {
      const name = /^\/\/ (\S+)/.exec(code)?.[1];
      if (name) writeFileSync(join(project, name), code);
    }
    writeFileSync(join(project, "index.html"), '<script type="module" src="./main.js"></script><body>');
    run(project, tool("vite"), "build", "--base", "./");
    const site = await new Site(join(project, "dist")).start();
    await page.goto(site.url);
    await expect(page.locator("body")).toHaveText("winnable");
    site.stop();
  });
}
