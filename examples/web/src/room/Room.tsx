import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CardText } from "../widgets/CardText";
import { Button } from "../widgets/controls";
import "./room.css";

interface RoomProps {
  title: string;
  tools?: ComponentChildren;
  table: ComponentChildren;
  /** A pane that outgrows its place lies over the table's foot. A `talkative` one has more, and a `shared` one takes what it needs. */
  look?: "talkative" | "shared";
  closeLabel?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A whole screen with a table of its own and a pane beside it. The player's game waits underneath. */
export function Room(props: RoomProps): JSX.Element {
  const { title, tools, table, look, closeLabel = "Back to my game", onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    pane.current?.focus();
    return () => element?.close();
  }, []);
  // When the button that has the focus goes, the keyboard would be left outside the room.
  useLayoutEffect(() => {
    if (!dialog.current?.contains(document.activeElement)) pane.current?.focus();
  });
  return (
    <dialog ref={dialog} class={`room room-${look ?? "plain"}`} aria-label={title} onCancel={onClose}>
      <div class="room-head">
        <h2>{title}</h2>
        {tools}
        <Button look="icon" icon="close" label={closeLabel} onClick={onClose} />
      </div>
      <div class="room-table">{table}</div>
      <div ref={pane} class="room-pane" tabIndex={-1}>
        {children}
      </div>
    </dialog>
  );
}

interface SayingProps {
  title: string;
  detail?: string | undefined;
  tone?: "good" | "bad" | undefined;
  /** Why the last tap was refused. It takes the place of the detail. */
  fault?: string | undefined;
}

/** What a room has to say at the moment. */
export function Saying({ title, detail = "", tone, fault }: SayingProps): JSX.Element {
  return (
    <p class={`saying saying-${tone ?? "plain"}`} role="status">
      <strong>
        <CardText text={title} />
      </strong>{" "}
      <span class={fault ? "fault" : ""}>
        <CardText text={fault?.length ? fault : detail} />
      </span>
    </p>
  );
}

export function Actions({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="room-actions">{children}</div>;
}
