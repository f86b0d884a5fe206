// One rule for the cards and for every control: a tap acts once, on what the player was aiming at.

import { hasAppearedSince, thingAt } from "./targets";

/** A press that strays no further than this is a tap, however shaky. */
const TAP_PX = 20;
/** A finger that comes down again this near and this soon is double-tapping. */
const DOUBLE_TAP = { px: 40, ms: 400 };
/** Nobody aims at something in less time than this. */
const AIMING_MS = 300;
/** A finger that stays down this long is resting. */
const RESTING_MS = 2000;
/** A browser may give no click for a touch that goes further or lasts longer. */
const NEAT_TOUCH = { px: 8, ms: 450 };
/** The browser's click follows a release within this time. */
const CLICK_ECHO_MS = 500;

/** A mouse button, finger or pen, from when it comes down until it is lifted. */
export class Press {
  readonly start: PointerEvent;
  /** An event forgets a target that is in a shadow root. */
  readonly target: Element;
  readonly root: DocumentOrShadowRoot;
  /** What it came down on, as a player would name it. */
  readonly thing: unknown;
  /** When the player last saw the screen and could still change their mind. */
  readonly aimedAt: number;
  farthest = 0;
  /** Whether it should do nothing: it was aimed at something else, is only resting, or has acted already. */
  isVoid = false;
  hadCompany = false;
  releasedAt = Number.POSITIVE_INFINITY;

  constructor(start: PointerEvent, mouseMovedAt: number) {
    this.start = start;
    this.target = start.target as Element;
    this.root = this.target.getRootNode() as Document | ShadowRoot;
    this.thing = thingAt(start.target);
    // A mouse that has moved on to a control has found it, however new it is.
    this.aimedAt = Math.max(start.timeStamp - AIMING_MS, this.isMouse ? mouseMovedAt : 0);
  }

  get isMouse(): boolean {
    return this.start.pointerType === "mouse";
  }

  get hasStayed(): boolean {
    return this.farthest < TAP_PX;
  }

  get isTap(): boolean {
    return this.hasStayed && !this.isVoid;
  }

  distanceTo({ clientX, clientY }: MouseEvent): number {
    return Math.hypot(clientX - this.start.clientX, clientY - this.start.clientY);
  }
}

const presses = new Map<number, Press>();
let lastReleased: Press | undefined;
let lastTap: Press | undefined;
let mouseMovedAt = 0;

/** The press that a pointer's event is a part of. */
export const pressOf = ({ pointerId }: PointerEvent): Press | undefined => presses.get(pointerId);

export const isFingerDown = (): boolean => [...presses.values()].some(({ isMouse }) => !isMouse);

/** The press that a click, or another of the mouse's events, comes from. A key or a screen reader has none. */
export function pressBehind({ detail, timeStamp }: MouseEvent): Press | undefined {
  const press = [...presses.values()].find(({ isMouse }) => isMouse) ?? lastReleased;
  return detail > 0 && press && timeStamp - press.releasedAt < CLICK_ECHO_MS ? press : undefined;
}

/** The second half of a double tap was meant for what the first half hit. The stock stays, so its taps all count. */
function hasGone({ start, root, thing }: Press): boolean {
  return thingAt(root.elementFromPoint(start.clientX, start.clientY)) !== thing;
}

function begin(event: PointerEvent): void {
  if (event.button !== 0) return;
  if (event.isPrimary) presses.clear();
  const press = new Press(event, mouseMovedAt);
  for (const other of presses.values()) other.hadCompany = press.hadCompany = true;
  presses.set(event.pointerId, press);
  const first = press.isMouse ? undefined : lastTap;
  const isDouble =
    first && event.timeStamp - first.releasedAt < DOUBLE_TAP.ms && first.distanceTo(event) < DOUBLE_TAP.px;
  press.isVoid = (isDouble && hasGone(first)) || hasAppearedSince(press.aimedAt, event);
}

function follow(event: PointerEvent): void {
  const press = pressOf(event);
  if (press) press.farthest = Math.max(press.farthest, press.distanceTo(event));
  if (event.pointerType === "mouse") mouseMovedAt = performance.now();
}

function release(event: PointerEvent): void {
  const press = pressOf(event);
  if (!press) return;
  follow(event);
  press.releasedAt = event.timeStamp;
  if (!press.isMouse && press.releasedAt - press.start.timeStamp > RESTING_MS) press.isVoid = true;
  // A finger that was down before this one, and still is, is only resting.
  for (const other of presses.values()) other.isVoid ||= other.start.timeStamp < press.start.timeStamp;
  lastReleased = press;
  if (press.isTap) lastTap = press;
}

/** A browser gives no click for a tap that is slow, shaky or beside another finger, so we give it. */
function finish(event: PointerEvent): void {
  const press = pressOf(event);
  presses.delete(event.pointerId);
  if (!press?.isTap || press.isMouse || event.defaultPrevented) return;
  const { start, farthest, hadCompany, releasedAt } = press;
  if (!hadCompany && farthest < NEAT_TOUCH.px && releasedAt - start.timeStamp < NEAT_TOUCH.ms) return;
  const control = press.target.closest<HTMLElement>("button, summary, label:not(:has(select, textarea))");
  if (!control) return;
  control.click();
  press.isVoid = true;
}

function dropUnmeant(event: MouseEvent): void {
  const press = pressBehind(event);
  if (!press) return;
  // The system says what a double click is, since its user may have slowed it down.
  if (press.isMouse && event.type === "mousedown" && event.detail === 2 && lastTap) press.isVoid ||= hasGone(lastTap);
  // A finger's click comes after its release, and lands on whatever that release has put there.
  if (!press.isVoid && !hasAppearedSince(press.aimedAt, event)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Judges every press in the whole window, or in one element and nowhere else. */
export function judgeTaps(scope: GlobalEventHandlers): void {
  const first = { capture: true };
  scope.addEventListener("pointerdown", begin, first);
  scope.addEventListener("pointermove", follow, first);
  scope.addEventListener("pointerup", release, first);
  scope.addEventListener("pointerup", finish);
  scope.addEventListener("pointercancel", ({ pointerId }) => presses.delete(pointerId));
  scope.addEventListener("mousedown", dropUnmeant, first);
  scope.addEventListener("click", dropUnmeant, first);
}
