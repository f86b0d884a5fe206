import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";

/** What `run` says with this Node, when the first step of the build only says that it was reached. */
function runOn(version: string): string {
  const tools = mkdtempSync(join(tmpdir(), "klondike-tools-"));
  writeFileSync(join(tools, "node"), `#!/bin/sh\necho ${version}`, { mode: 0o755 });
  writeFileSync(join(tools, "bash"), "#!/bin/sh\necho building >&2; exit 1", { mode: 0o755 });
  const script = `PATH="${tools}${delimiter}$PATH"; source "$0"`;
  const { stderr } = spawnSync("bash", ["-c", script, join(import.meta.dirname, "../../run")]);
  rmSync(tools, { recursive: true });
  return String(stderr);
}

test.each(["v18.20.0", "v20.18.3", "v21.7.3", "v22.11.0"])("Node %s is refused at once", (version) => {
  expect(runOn(version)).toMatch(`Node ${version} cannot build the game`);
});

test.each(["v20.19.0", "v22.12.0", "v24.0.0"])("Node %s builds", (version) => {
  expect(runOn(version)).toBe("building\n");
});
