// The bundlers that the browser game doesn't use itself. Each test installs the latest, so CI leaves them out.

import { expect } from "@playwright/test";
import { expectPlayable, test } from "../support/project";

const BUNDLERS = {
  webpack: { packages: ["webpack", "webpack-cli"], flags: ["./main.js", "--mode", "production"], script: "defer" },
  esbuild: {
    packages: ["esbuild"],
    flags: ["main.js", "--bundle", "--format=esm", "--splitting", "--outdir=dist"],
    script: 'type="module"',
  },
};

for (const [bundler, { packages, flags, script }] of Object.entries(BUNDLERS)) {
  test(`the three lines play from ${bundler}`, async ({ project, serve, page }) => {
    project.run("npm", "install", "--no-audit", "--save-dev", ...packages);
    project.writeForBundler(`${script} src="dist/main.js"`);
    project.run("npx", bundler, ...flags);
    const site = await serve(project.folder);
    await expectPlayable(page, site.url, () => expect(site.kilobytes()).toBeLessThan(250));
  });
}
