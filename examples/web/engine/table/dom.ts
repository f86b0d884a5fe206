import type { Point } from "./layout";

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  parent: Node,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** A layer that is only a picture, which no pointer or screen reader finds. */
export function pictureLayer(className: string, parent: Element): HTMLElement {
  return Object.assign(element("div", className, parent), { inert: true });
}

const written = new WeakMap<Element, Record<string, string | null>>();

/** Most of the table is as it was, and even asking the DOM about that is slow. */
function isNews(target: Element, name: string, value: string | null): boolean {
  const values = written.get(target) ?? {};
  if (values[name] === value) return false;
  values[name] = value;
  written.set(target, values);
  return true;
}

export function setStyle(target: HTMLElement, property: string, value: string): void {
  if (isNews(target, property, value)) target.style.setProperty(property, value);
}

export function setAttribute(target: Element, name: string, value: string | null): void {
  if (!isNews(target, name, value)) return;
  if (value === null) target.removeAttribute(name);
  else target.setAttribute(name, value);
}

/** For what doesn't glide. A transform would cost the browser a little at every frame. */
export function moveTo(target: HTMLElement, { x, y }: Point): void {
  setStyle(target, "left", `${x}px`);
  setStyle(target, "top", `${y}px`);
}

let stillness: MediaQueryList | undefined;

export const prefersStillness = (): boolean => (stillness ??= matchMedia("(prefers-reduced-motion: reduce)")).matches;
