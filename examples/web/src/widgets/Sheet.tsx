import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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
    if (look === "floating") element?.show();
    else element?.showModal();
    // Closing it before it goes gives the focus back to where it was.
    return () => element?.close();
  }, [look]);
  const close = (): void => screen.open(undefined);
  return (
    <dialog
      ref={dialog}
      class={`sheet ${look ? `sheet-${look}` : ""}`}
      aria-label={title}
      onCancel={(event) => event.target === event.currentTarget && close()}
      onClick={(event) => event.target === event.currentTarget && look !== "floating" && close()}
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
