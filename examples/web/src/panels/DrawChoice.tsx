import type { JSX } from "preact";
import { useApp } from "../widgets/context";
import { Choices } from "../widgets/controls";

/** How many cards new games draw. */
export function DrawChoice(): JSX.Element {
  const { store, dealer } = useApp();
  const { rules, scoring } = store.settings.value;
  return (
    <Choices
      label="Draw"
      options={[1, 3]}
      chosen={rules.draw}
      name={(draw) => `Draw ${draw}`}
      onChange={(draw) => dealer.choose(draw, scoring)}
    />
  );
}
