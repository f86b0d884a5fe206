// The three browser engines, each as its maker or Debian builds it, behind the few calls that a game needs.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { launch, type LaunchOptions } from "puppeteer-core";

export interface Spot {
  x: number;
  y: number;
}

export interface Browser {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<T>(expression: string): Promise<T>;
  /** Presses the mouse at the first spot, and lets it go at the last. */
  stroke(spots: Spot[]): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

/** Playwright drives only its own builds of Firefox and WebKit. */
async function byPuppeteer(options: LaunchOptions): Promise<Browser> {
  const browser = await launch(options);
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    async stroke(spots) {
      for (const [index, { x, y }] of spots.entries()) {
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** This speaks WebDriver to WebKitGTK, on a screen of its own. */
async function webKit(): Promise<Browser> {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  const stop = () => driver.pid && process.kill(-driver.pid);
  async function send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body ? JSON.stringify(body) : null,
    });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send<{ sessionId: string }>("POST", "/session", { capabilities: {} });
    const post = <T>(path: string, body = {}) => send<T>("POST", `/session/${sessionId}/${path}`, body);
    return {
      open: (url) => post("url", { url }),
      reload: () => post("refresh"),
      evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
      stroke(spots) {
        const [first, ...rest] = spots.map(({ x, y }) => ({ type: "pointerMove", x, y, duration: 0 }));
        const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
        return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
      screenshot: async () => Buffer.from(await send<string>("GET", `/session/${sessionId}/screenshot`), "base64"),
      close: () => send("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

const find = (...names: string[]) =>
  execSync(names.map((name) => `command -v ${name}`).join(" || "))
    .toString()
    .trim();

export const chromiumPath = () => process.env.CHROMIUM ?? find("chromium", "chromium-browser", "google-chrome");
export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"];
const AS_ROOT = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

export const BROWSERS: Record<string, () => Promise<Browser>> = {
  Chromium: () => byPuppeteer({ executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS, ...AS_ROOT] }),
  Firefox: () => byPuppeteer({ browser: "firefox", executablePath: find("firefox-esr", "firefox") }),
  WebKit: webKit,
};
