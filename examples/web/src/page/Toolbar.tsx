import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useApp } from "../widgets/context";
import { Button } from "../widgets/controls";

export function Toolbar(): JSX.Element {
  const { store, screen, play, hints, hindsight } = useApp();
  // So that the bar is not drawn again at every move.
  const canUndo = useComputed(() => store.state.value.canUndo).value;
  const canRedo = useComputed(() => store.state.value.canRedo).value;
  return (
    <nav class="toolbar" aria-label="Game">
      <Button look="tool" icon="menu" label="Menu" title="Menu (M)" onClick={() => screen.open("menu")} />
      <Button look="tool" icon="new" label="New" title="New game (N)" onClick={() => screen.open("new-game")} />
      <Button
        look="tool"
        icon="question"
        label="Can I win?"
        title="Can I still win? (C)"
        onClick={() => hindsight.canIWin()}
      />
      <Button look="tool" icon="hint" label="Hint" title="Hint (H)" onClick={() => hints.ask()} />
      <Button look="tool" icon="undo" label="Undo" title="Undo (U)" disabled={!canUndo} onClick={() => play.undo()} />
      <Button look="tool" icon="redo" label="Redo" title="Redo (R)" disabled={!canRedo} onClick={() => play.redo()} />
    </nav>
  );
}
