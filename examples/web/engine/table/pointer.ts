// Turns presses by mouse, finger or pen into taps and drags.

import type { Card } from "klondike-engine";
import { isFingerDown, type Press, pressBehind, pressOf } from "./touch/taps";
import type { Point } from "./layout";
import type { Handle } from "./piles";

/** A card follows a press that has moved this far, though the press may still prove to be a tap. */
const LIFT_FROM_PX = 6;
/** What the style sheet gives no `touch-action`. */
const UNSCROLLING = ".table:not(.locked) :is(.movable, [data-pile=stock])";

export interface Drag {
  moveBy(offset: Point): void;
  drop(): void;
  cancel(): void;
}

export interface PointerTarget {
  handleAt(event: MouseEvent): Handle | undefined;
  press(): void;
  tap(handle: Handle | undefined): void;
  startDrag(card: Card): Drag | undefined;
}

export function listenToPointer(surface: HTMLElement, target: PointerTarget): void {
  const handles = new WeakMap<Press, Handle | undefined>();
  let held: { press: Press; drag: Drag | undefined } | undefined;
  const putBack = (): void => {
    held?.drag?.cancel();
    held = undefined;
  };

  surface.addEventListener("pointerdown", (event) => {
    const press = pressOf(event);
    // A thumb that comes down in the middle of a drag leaves it alone.
    if (!press || (held && !held.press.hasStayed && !event.isPrimary)) return;
    putBack();
    handles.set(press, target.handleAt(event));
    if (!press.isVoid) target.press();
  });

  surface.addEventListener("pointermove", (event) => {
    const press = pressOf(event);
    const card = press && handles.get(press)?.card;
    if (!card || event.buttons === 0) return;
    const mayLift = press.isVoid ? !press.hasStayed : press.farthest > LIFT_FROM_PX;
    if (mayLift && held?.press !== press && (!held || (held.press.hasStayed && !press.hasStayed))) {
      putBack();
      held = { press, drag: target.startDrag(card) };
      surface.setPointerCapture(event.pointerId);
    }
    const { clientX, clientY } = press.start;
    if (held?.press === press) held.drag?.moveBy({ x: event.clientX - clientX, y: event.clientY - clientY });
  });

  surface.addEventListener("pointerup", (event) => {
    const press = pressOf(event);
    event.preventDefault(); // The table needs no click.
    if (!press || !handles.has(press)) return;
    const handle = handles.get(press);
    if (held?.press === press && !press.hasStayed) {
      held.drag?.drop();
      held = undefined;
    } else if (held?.press === press) putBack();
    if (press.isTap || (handle?.pile === "stock" && !press.isVoid)) target.tap(handle);
  });

  // Nor does it need the browser's own gestures, each of which lays the page out at once. Those of a touch that may
  // scroll are left until it ends.
  const dropGestures = (event: TouchEvent): void => {
    const mayScroll = event.type === "touchstart" && !(event.target as Element).matches(UNSCROLLING);
    if (event.cancelable && !mayScroll) event.preventDefault();
  };
  surface.addEventListener("touchstart", dropGestures, { passive: false });
  surface.addEventListener("touchend", dropGestures);

  surface.addEventListener("pointercancel", (event) => {
    if (held?.press === pressOf(event)) putBack();
  });

  // Screen readers and voice control click without a pointer.
  surface.addEventListener("click", (event) => {
    if (pressBehind(event)) return;
    const handle = target.handleAt(event);
    target.press();
    target.tap(handle);
  });

  // A slow tap must not open the browser's menu.
  surface.addEventListener("contextmenu", (event) => {
    if (isFingerDown()) event.preventDefault();
  });
}
