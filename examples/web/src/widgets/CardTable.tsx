import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Player, Table, type TableProps } from "#table";
import { useApp } from "./context";

type Props = Omit<TableProps, "look" | "player"> & { player?: Player | undefined };

/** A table besides the game's own, with the same look. It fills its box. Without a player, it is only a picture. */
export function CardTable({ player, ...rest }: Props): JSX.Element {
  const look = useApp().store.settings.value;
  const props = { ...rest, look, player: player ?? {}, locked: rest.locked ?? !player };
  const host = useRef<HTMLDivElement>(null);
  const table = useRef<Table | undefined>(undefined);
  useLayoutEffect(() => {
    if (host.current) table.current ??= new Table(host.current, props);
    table.current?.update(props);
  });
  useLayoutEffect(() => () => table.current?.destroy(), []);
  const press = (event: KeyboardEvent): void => {
    if (!table.current?.press(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <div class="card-table" onKeyDown={press}>
      <div ref={host} class="table" role="group" aria-label="Cards" tabIndex={-1} />
    </div>
  );
}
