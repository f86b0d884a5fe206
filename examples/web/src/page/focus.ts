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
