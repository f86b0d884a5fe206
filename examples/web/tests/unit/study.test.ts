import { expect, test } from "vitest";
import { StudyRun, yourRungs } from "../../src/app/study";
import { Headless } from "../support/headless";

test("a study goes on while the player does, and says when it has finished", async () => {
  const app = new Headless().begin("?deal=1");
  const run = new StudyRun(app, { rules: app.state.rules, deals: 3 });
  await app.draw().settled();
  expect(run.progress.value).toMatchObject({ isRunning: false, report: { deals: 3 } });
  expect(run.progress.value.report?.ladder.map(({ label }) => label).join()).toContain("habits");
  app.choose("See it");
  expect(app.screen.panel.value).toBe("study");
});

test("only ended games put the player on the ladder", async () => {
  const app = new Headless().begin("?deal=1");
  const labels = async () => (await yourRungs(app, app.state.rules)).map(({ label }) => label);
  expect(await labels()).toEqual([]);
  app.win().begin("?deal=2").begin("?deal=3");
  expect(await labels()).toEqual(["you (1 of 2)"]);
});

test("a win with help is not called a game without it", async () => {
  const app = new Headless().begin("?deal=1");
  app.store.noteHelp();
  const rungs = await yourRungs(app.win(), app.state.rules);
  expect(rungs.map(({ label }) => label)).toEqual(["all your wins (1 of 1)", "your wins without help (0 of 1)"]);
});
