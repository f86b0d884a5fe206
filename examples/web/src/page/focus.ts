/** When a control goes while it has the focus, as "Play it" does, the keyboard's place would be lost. */
export function returnFocusTo(focusCards: () => void): void {
  let focused: Node | undefined;
  addEventListener("focusin", ({ target }) => (focused = target as Node));
  new MutationObserver(() => {
    if (focused?.isConnected !== false) return;
    focused = undefined;
    if (document.activeElement === document.body) focusCards();
  }).observe(document.body, { childList: true, subtree: true });
}

/** The cards keep their touches from the browser, so it cannot tell when their focus needs no ring. */
export function markPointerUse(): void {
  const mark = (isPointing: boolean) => (): void =>
    void document.documentElement.toggleAttribute("data-pointing", isPointing);
  addEventListener("pointerdown", mark(true), { capture: true });
  addEventListener("keydown", mark(false), { capture: true });
}
