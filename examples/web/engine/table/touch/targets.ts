// What lies under a pointer, and since when.

const CONTROLS = "button, label, summary, input, select, textarea";

const arrivals = new WeakMap<Node, number>();
let departure = { place: { left: 0, right: 0, top: 0, bottom: 0 }, at: 0 };

/**
 * A value that is the same for as long as a player would call the thing the same. A control is known by its words,
 * unless it names itself in `data-thing`, as the buttons over the cards do. One that is greyed out is no longer itself.
 */
export function thingAt(target: EventTarget | null): unknown {
  const control = target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;
  if (!control) return target;
  return control.ariaDisabled === "true"
    ? control
    : (control.dataset.thing ?? control.ariaLabel ?? control.textContent);
}

export function watchArrivals(): void {
  new MutationObserver((changes) => {
    const now = performance.now();
    for (const { addedNodes } of changes) addedNodes.forEach((node) => arrivals.set(node, now));
  }).observe(document.body, { childList: true, subtree: true });
}

/** Call this as something goes away unasked, since what it covered then appears. */
export function noteDeparture(element: Element): void {
  departure = { place: element.getBoundingClientRect(), at: performance.now() };
}

/** Cards come and go only by the player's own moves, so a quick player need not wait for them. */
export function hasAppearedSince(time: number, { target, clientX: x, clientY: y }: MouseEvent): boolean {
  const { place, at } = departure;
  if (at > time && x >= place.left && x <= place.right && y >= place.top && y <= place.bottom) return true;
  if (!(target instanceof Element) || target.closest("[data-thing]")) return false;
  for (let node: Node | null = target.closest(CONTROLS) ?? target; node; node = node.parentNode) {
    if ((arrivals.get(node) ?? 0) > time) return true;
  }
  return false;
}
