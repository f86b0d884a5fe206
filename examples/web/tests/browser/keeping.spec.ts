import { readFileSync } from "node:fs";
import { Game, Profile } from "klondike-engine";
import { App } from "../support/app";
import { expect, test } from "../support/test";

test.use({ serviceWorkers: "allow" });

const isReadyForOffline = (app: App) => app.page.waitForFunction(() => navigator.serviceWorker.controller);

test("a reload and a killed tab lose nothing", async ({ app, page, context }) => {
  await app.open("?deal=1&draw=3");
  await app.set("Dark cards", true);
  await app.draw(2);
  await app.press("Undo");
  await page.reload();
  await app.press("Redo");
  await app.card("AH").click();
  const played = await app.cards();
  const device = await context.newCDPSession(page);
  const crashed = page.waitForEvent("crash");
  device.send("Page.crash").catch(() => {}); // It never answers.
  await crashed;

  const next = await app.anotherTab();
  expect(await next.cards()).toEqual(played);
  await expect(next.page.locator("html")).toHaveAttribute("data-dark-cards", "true");
});

test("two tabs play the same game", async ({ app }) => {
  await app.open("?deal=1");
  const other = await app.anotherTab();
  await app.card("AH").click();
  await other.card("8H").click();
  await app.card("KS").click();
  for (const tab of [app, other]) await expect(tab.figure("Moves")).toHaveText("3");
  await other.press("New", "Deal");
  await app.press("Menu", "Statistics", "Resume");
  await expect(other.figure("Moves")).toHaveText("3");
});

test("storage of version 1 opens whole", async ({ app, page }) => {
  const frozen = readFileSync(new URL("../fixtures/storage-v1.json", import.meta.url), "utf8");
  await page.addInitScript(`Object.assign(localStorage, ${frozen})`);
  await app.open();
  await expect(app.figure("Moves")).toHaveText("2");
  await app.press("Menu", "Statistics");
  await expect(app.dialog.getByRole("listitem")).toContainText(["Deal 1", "greenfelt:815", "Won"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an export can be imported elsewhere, and a bad file changes nothing", async ({ app, page, browser }) => {
  await app.open("?deal=1");
  await app.card("AH").click();
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Menu", "Settings", "Export")]);

  const elsewhere = new App(await browser.newPage(), app.url);
  await elsewhere.open();
  await elsewhere.press("Menu", "Settings");
  const chooser = elsewhere.page.getByLabel("Import");
  await chooser.setInputFiles({ name: "notes.json", mimeType: "application/json", buffer: Buffer.from("<b>{") });
  await expect(elsewhere.dialog).toContainText("Nothing was imported: it is not a whole backup");
  await chooser.setInputFiles(await download.path());
  await expect(elsewhere.notice).toContainText("Imported.");
  expect(await elsewhere.cards()).toEqual(await app.cards());
  await elsewhere.page.close();
});

test("every game that is kept can be resumed", async ({ app, page }) => {
  const profile = Profile.fromGame(Game.fromDeal(1));
  for (let deal = 2; deal <= 41; deal++) {
    profile.act({ play: ["draw"] });
    profile.deal(Game.fromDeal(deal));
  }
  await app.resume(profile);
  await app.press("Menu", "Statistics");
  await expect(page.getByRole("button", { name: "Resume" })).toHaveCount(40);
  await page.getByRole("button", { name: "Resume" }).last().click();
  await expect(page.getByRole("banner")).toContainText("Deal 1 ·");
});

test("the browser is asked to keep the data, once there is some", async ({ app, page }) => {
  await page.addInitScript("asked = 0; navigator.storage.persist = async () => ++asked > 0");
  await app.open("?deal=1");
  expect(await page.evaluate("asked")).toBe(0);
  await app.draw(2);
  expect(await page.evaluate("asked")).toBe(1);
});

test("on an iPhone, it shows how to install and take the games along", async ({ app, page, browser }) => {
  const iPhone = (standalone: boolean) =>
    `Object.defineProperties(navigator, { standalone: { value: ${standalone} }, maxTouchPoints: { value: 5 } })`;
  await page.addInitScript(iPhone(false));
  await app.open("?deal=1");
  await app.draw();
  await page.reload();
  await app.press("How");
  await expect(app.dialog).toContainText("Add to Home Screen");
  await app.expectAccessible();
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export")]);

  const installed = new App(await browser.newPage(), app.url);
  await installed.page.addInitScript(iPhone(true));
  await installed.open();
  await installed.press("Bring my games");
  await installed.page.getByLabel("Import").setInputFiles(await download.path());
  await expect(installed.figure("Moves")).toHaveText("1");
  await installed.page.close();
});

test("damaged data is set aside with a message, and goes into an export", async ({ app, page }) => {
  await page.addInitScript(`localStorage["klondike.game"] = '{"version":1,"data":{"half a ga'`);
  await app.open();
  await expect(page.getByRole("alert")).toContainText("damaged and has been set aside");
  await app.expectAccessible();
  await app.draw();
  await expect(app.figure("Moves")).toHaveText("1");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("half a ga");
});

for (const [state, script] of Object.entries({
  full: `for (let size = 2 ** 23, key = 0; size >= 1; key++) try { localStorage[key] = "x".repeat(size) } catch { size /= 2 }`,
  blocked: `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError") } })`,
})) {
  test(`the game plays when storage is ${state}`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open("?deal=1");
    await expect(page.getByRole("alert")).toContainText("full or blocked");
    await app.card("AH").click();
    await app.press("New", "Deal", "Go back to it");
    await expect(app.figure("Moves")).toHaveText("1");
  });
}

test("after one visit it can be installed, and works offline", async ({ app, page, context, site }) => {
  await app.open();
  await isReadyForOffline(app);
  const device = await context.newCDPSession(page);
  const { installabilityErrors } = await device.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.stop();
  await app.open("?deal=1");
  await app.press("Can I win?");
  await expect(app.notice).toContainText("Yes");
});

test("an update is offered, reaches every tab, and keeps the game", async ({ app, page, site }) => {
  await app.open("?deal=1");
  await app.card("AH").click();
  await isReadyForOffline(app);
  const other = await app.anotherTab();
  site.edit = (name, body) => {
    if (name === "sw.js") return Buffer.from(String(body).replace(/(url:"index.html",revision:")/, "$1new"));
    return name === "index.html" ? Buffer.from(String(body).replace("<title>", "<title>New ")) : body;
  };
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  for (const tab of [app, other]) await expect(tab.page.getByText("A new version is ready")).toBeVisible();
  await app.press("Update");
  for (const tab of [app, other]) {
    await expect(tab.page).toHaveTitle("New Klondike");
    await expect(tab.figure("Moves")).toHaveText("1");
  }
});
