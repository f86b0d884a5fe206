import type { Card } from "klondike-engine";
import { type FaceStyle, face } from "./cards/face";
import { element, prefersStillness, setStyle } from "./dom";
import type { Point } from "./layout";

/** For each half of a turn. */
const TURN_MS = 90;

type Sight = "plain" | "fanned" | "hidden";
type State = "up" | "held" | "buried" | "selected" | "marked" | "outlined";

/**
 * One drawn card. It is told where to be, and CSS transitions take it there.
 *
 * Every move passes over all 52, so a sprite remembers its state and leaves the DOM alone unless that changes. At rest
 * it has only the side that shows, since the browser goes over every element at each frame.
 */
export class Sprite {
  card: Card | null = null;
  depth = 0;
  readonly #element: HTMLElement;
  readonly #states = new Set<State>();
  #side: HTMLElement;
  #look = "";
  #painting: ReturnType<typeof setTimeout> | undefined;

  constructor(parent: Element) {
    this.#element = element("div", "card", parent);
    this.#side = element("div", "card-back", this.#element);
  }

  get isHeld(): boolean {
    return this.#states.has("held");
  }

  /** A card that changes sides turns after `turnInMs`, or at once without it. A new face stays blank while it is hidden. */
  show(card: Card | null, faceStyle: FaceStyle, sight: Sight, turnInMs: number | undefined): void {
    const isFanned = sight === "fanned";
    const isBlank = !card || (sight === "hidden" && (card !== this.card || !this.#look));
    const look = isBlank ? "" : `${card} ${faceStyle.index} ${faceStyle.height} ${isFanned}`;
    if (card === this.card && look === this.#look) return;
    const turns = (card === null) !== (this.card === null);
    if (turns) this.#turn(card ? "card-face" : "card-back", turnInMs);
    [this.card, this.#look] = [card, look];
    this.set("up", card !== null);
    clearTimeout(this.#painting);
    if (isBlank) return;
    const paint = (): void => void (this.#side.innerHTML = face(card, faceStyle, isFanned));
    // A face is the slowest thing to draw, and is out of sight for the first half of its turn.
    if (turns && turnInMs !== undefined) this.#painting = setTimeout(paint, turnInMs + TURN_MS / 2);
    else paint();
  }

  glideTo({ x, y }: Point, delayMs = 0): void {
    setStyle(this.#element, "transition-delay", `${delayMs}ms`);
    setStyle(this.#element, "transform", `translate(${x}px, ${y}px)`);
  }

  raiseTo(depth: number): void {
    this.depth = depth;
    this.#element.style.zIndex = String(depth);
  }

  set(state: State, on: boolean): void {
    if (on === this.#states.has(state)) return;
    this.#states[on ? "add" : "delete"](state);
    this.#element.classList.toggle(state, on);
  }

  shake(): void {
    if (prefersStillness()) return;
    this.#element.animate({ translate: ["0", "-7%", "7%", "-4%", "0"] }, 260);
  }

  /** A card turns by narrowing one side to nothing, then widening the other. */
  #turn(className: string, delay: number | undefined): void {
    const old = this.#side;
    this.#side = element("div", className, this.#element);
    if (delay === undefined) return this.#element.replaceChildren(this.#side);
    const [narrow, wide] = [{ transform: "scaleX(0)" }, { transform: "none" }];
    const narrowing = old.animate([wide, narrow], { delay, duration: TURN_MS, easing: "ease-in", fill: "forwards" });
    narrowing.onfinish = () => old.remove();
    this.#side.animate([narrow, wide], {
      delay: delay + TURN_MS,
      duration: TURN_MS,
      easing: "ease-out",
      fill: "backwards",
    });
  }
}
