import type { CDPSession, Locator } from "@playwright/test";
import type { Point } from "#table";
import type { App } from "./app";

export async function middleOf(target: Locator): Promise<Point> {
  const box = await target.boundingBox();
  if (!box) throw new Error("there is nothing to touch");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real touch events. Each carries its own time, so a gesture is as quick as it says even on a busy machine. */
export class Fingers {
  readonly #device: CDPSession;
  readonly #down = new Map<number, Point>();
  #now = Date.now();

  private constructor(device: CDPSession) {
    this.#device = device;
  }

  /** Begins a gesture, once the player has had time to look. */
  static async over(app: App): Promise<Fingers> {
    await app.pause();
    return new Fingers(await app.page.context().newCDPSession(app.page));
  }

  async wait(ms: number): Promise<void> {
    this.#now += ms;
    await new Promise((resolve) => setTimeout(resolve, ms));
  }

  async put(id: number, point: Point): Promise<void> {
    const type = this.#down.has(id) ? "touchMove" : "touchStart";
    this.#down.set(id, point);
    await this.#send(type, [...this.#down]);
  }

  async lift(id: number): Promise<void> {
    const lifted = [...this.#down].filter(([each]) => each === id);
    this.#down.delete(id);
    await this.#send("touchEnd", lifted);
  }

  async tap(point: Point, times = 1): Promise<void> {
    for (let taps = 0; taps < times; taps++) {
      await this.put(0, { x: point.x + 2 * (taps % 2), y: point.y });
      await this.wait(50);
      await this.lift(0);
      await this.wait(100);
    }
  }

  /** A slow tap that slides. */
  async shakyTap({ x, y }: Point, slide: number, ms: number): Promise<void> {
    for (const step of [0, 1, 2, 3, 4]) {
      await this.put(0, { x: x + (slide * step) / 4, y });
      await this.wait(ms / 5);
    }
    await this.lift(0);
  }

  async #send(type: "touchStart" | "touchMove" | "touchEnd", points: [number, Point][]): Promise<void> {
    const touchPoints = points.map(([id, point]) => ({ id, ...point }));
    await this.#device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: this.#now / 1000 });
  }
}
