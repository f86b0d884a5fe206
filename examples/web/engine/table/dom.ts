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

/** Most of the table is as it was, and setting a style again would parse it again. */
export function setStyle({ style }: HTMLElement, property: string, value: string): void {
  if (style.getPropertyValue(property) !== value) style.setProperty(property, value);
}

export function setAttribute(target: Element, name: string, value: string | null): void {
  if (value === null) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

export function moveTo(target: HTMLElement, { x, y }: Point): void {
  setStyle(target, "transform", `translate(${x}px, ${y}px)`);
}

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
