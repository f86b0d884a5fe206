import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "./context";
import { Button } from "./controls";

interface SheetProps {
  title: string;
  look?: "wide" | "floating";
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/**
 * A panel: from the foot of a phone, or in the middle of a larger screen. A floating one is not modal,
 * since that restyles the whole page, which would stall the cards behind it.
 */
export function Sheet({ title, look, footer, children }: SheetProps): JSX.Element {
  const { screen } = useApp();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (look !== "floating") element?.showModal();
    // Closing it before it goes gives the focus back to where it was.
    return () => element?.close();
  }, [look]);
  // Showing it lays it out at once, which is too much for the task that has made it.
  useEffect(() => {
    if (look === "floating") dialog.current?.show();
  }, [look]);
  // A press that begins inside and is let go outside, as in selecting text, also gives a click on the backdrop.
  const beganOutside = useRef(false);
  const isBackdrop = (event: Event): boolean => event.target === event.currentTarget && look !== "floating";
  const close = (): void => screen.open(undefined);
  return (
    <dialog
      ref={dialog}
      class={`sheet ${look ? `sheet-${look}` : ""}`}
      aria-label={title}
      onCancel={(event) => event.target === event.currentTarget && close()}
      onPointerDown={(event) => (beganOutside.current = isBackdrop(event))}
      onPointerUp={(event) => (beganOutside.current &&= isBackdrop(event))}
      onClick={(event) => beganOutside.current && isBackdrop(event) && close()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <Button look="icon" icon="close" label="Close" onClick={close} />
      </div>
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-foot">{footer}</div>}
    </dialog>
  );
}
