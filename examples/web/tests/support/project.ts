// The package as its users get it: from its tarball, in an empty project.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import type {} from "../../engine/table/element/element";
import { Site } from "./site";

export const WEB = join(import.meta.dirname, "../..");

/** The code blocks of one language, in a page of the manual. */
export function snippets(page: string, language: string): string[] {
  const blocks = readFileSync(join(WEB, page), "utf8").matchAll(new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, "gms"));
  return [...blocks].map(([, code]) => code ?? "");
}

export const THREE_LINES = snippets("../../docs/guides/javascript.md", "html")[0] ?? "";

export class Project {
  readonly folder = mkdtempSync(join(tmpdir(), "klondike-package-"));

  constructor(tarball: string) {
    this.write({ "package.json": '{ "type": "module" }' });
    this.run("npm", "install", "--offline", "--no-audit", tarball);
  }

  write(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(this.folder, name), text);
  }

  run(command: string, ...args: string[]): string {
    return execFileSync(command, args, { cwd: this.folder }).toString();
  }

  /** Runs one of the browser game's own tools. */
  runTool(name: string, ...args: string[]): string {
    return this.run(join(WEB, "node_modules/.bin", name), ...args);
  }

  /** Writes the guide's three lines as a bundler's user would, with `main.js` as their script's source. */
  writeForBundler(script = 'type="module" src="./main.js"'): void {
    const main = 'import { Game } from "klondike-engine";\nimport "klondike-engine/table";\nwindow.Game = Game;';
    this.write({ "index.html": THREE_LINES.replace(/type="module" src=".*?"/, script), "main.js": main });
  }
}

export const test = base.extend<{ project: Project; serve: (folder: string) => Promise<Site> }, { tarball: string }>({
  tarball: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "klondike-tarball-"));
      const pack = ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder];
      await use(join(folder, String(execFileSync("npm", pack, { cwd: join(WEB, "engine") })).trim()));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  project: async ({ tarball }, use) => {
    const project = new Project(tarball);
    await use(project);
    rmSync(project.folder, { recursive: true });
  },
  serve: async ({ context }, use) => {
    const [sites, faults]: [Site[], string[]] = [[], []];
    context.on("weberror", (event) => faults.push(String(event.error())));
    await use(async (folder) => {
      const site = await new Site(folder).start();
      sites.push(site);
      return site;
    });
    for (const site of sites) site.stop();
    expect(faults).toEqual([]);
  },
});

/** The guide's three lines deal, take a move, and give a hint from a worker that starts only then. */
export async function expectPlayable(page: Page, url: string, beforeHint = (): void => {}): Promise<void> {
  await page.goto(url);
  await page.getByRole("button", { name: "Draw from the stock, 24 left" }).click();
  await expect(page.getByRole("button", { name: "Draw from the stock, 21 left" })).toBeVisible();
  expect(page.workers()).toEqual([]);
  beforeHint();
  const hint = await page.evaluate(() => document.querySelector("klondike-table")?.hint());
  expect(hint?.moves.length).toBeGreaterThan(0);
}
