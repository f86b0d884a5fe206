import type { Card } from "klondike-engine";
import { type FaceStyle, face } from "./cards/face";
import { element, moveTo, prefersStillness, setStyle } from "./dom";
import type { Point } from "./layout";

/** One drawn card. It is told where to be, and CSS transitions take it there. */
export class Sprite {
  readonly element: HTMLElement;
  card: Card | null = null;
  depth = 0;
  #face: HTMLElement;
  #look = "";

  constructor(parent: Element) {
    this.element = element("div", "card", parent);
    element("div", "card-back", this.element);
    this.#face = element("div", "card-face", this.element);
  }

  show(card: Card | null, faceStyle: FaceStyle, isFanned = false): void {
    const look = `${card} ${faceStyle.index} ${faceStyle.height} ${isFanned}`;
    if (look === this.#look) return;
    this.#look = look;
    this.card = card;
    this.#face.innerHTML = card ? face(card, faceStyle, isFanned) : "";
    this.element.classList.toggle("up", card !== null);
  }

  glideTo(point: Point, delayMs = 0): void {
    setStyle(this.element, "--delay", `${delayMs}ms`);
    moveTo(this.element, point);
  }

  get isHeld(): boolean {
    return this.element.classList.contains("held");
  }

  raiseTo(depth: number): void {
    this.depth = depth;
    this.element.style.zIndex = String(depth);
  }

  set(state: "held" | "buried" | "selected" | "marked" | "outlined", on: boolean): void {
    this.element.classList.toggle(state, on);
  }

  shake(): void {
    if (prefersStillness()) return;
    this.element.animate({ translate: ["0", "-7%", "7%", "-4%", "0"] }, 260);
  }
}
