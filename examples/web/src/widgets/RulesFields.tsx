import type { Rules } from "klondike-engine";
import type { JSX } from "preact";
import { rulesTitle } from "../words/format";
import { Select, Switch } from "./controls";

interface RulesFieldsProps {
  rules: Rules;
  /** The draw has a call of its own, since a choice of it may change the passes too. */
  onDraw: (draw: number) => void;
  onChange: (rules: Rules) => void;
}

/** Every rule, folded away until it is wanted. */
export function RulesFields({ rules, onDraw, onChange }: RulesFieldsProps): JSX.Element {
  return (
    <details>
      <summary>
        More rules <small>{rulesTitle(rules)}</small>
      </summary>
      <Select
        label="Cards drawn at a time"
        options={[1, 2, 3, 4, 5, 6, 7]}
        chosen={rules.draw}
        name={(draw) => draw}
        onChange={onDraw}
      />
      <Select
        label="Passes through the stock"
        options={[...new Set([null, 1, 2, 3, 4, 5, rules.passes])]}
        chosen={rules.passes}
        name={(passes) => passes ?? "Unlimited"}
        onChange={(passes) => onChange({ ...rules, passes })}
      />
      <Switch
        label="Cards may come back from a foundation"
        on={rules.takeBack}
        onChange={(takeBack) => onChange({ ...rules, takeBack })}
      />
      <Switch
        label="Any card may fill a gap"
        on={rules.anyCardFillsGap}
        onChange={(anyCardFillsGap) => onChange({ ...rules, anyCardFillsGap })}
      />
    </details>
  );
}
