import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  label: string;
  onClick: () => void;
  icon?: IconName;
  /** An `icon` button shows no label. */
  look?: "primary" | "icon" | "row" | "tool";
  /** It can still be focused, so that the keyboard's place is not lost. */
  disabled?: boolean;
  title?: string;
  autofocus?: boolean;
}

export function Button({ label, onClick, icon, look, disabled, title, autofocus }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look ? `button-${look}` : ""}`}
      aria-label={look === "icon" ? label : undefined}
      aria-disabled={disabled}
      title={title ?? (look === "icon" ? label : undefined)}
      autofocus={autofocus}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {look !== "icon" && <span>{label}</span>}
    </button>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, note, on, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="field">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input type="checkbox" class="switch" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface ChoicesProps<T> {
  label: string;
  options: readonly T[];
  chosen: T;
  name: (option: T) => ComponentChildren;
  onChange: (option: T) => void;
}

/** A row of radio buttons, drawn as one control. */
export function Choices<T>({ label, options, chosen, name, onChange }: ChoicesProps<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choices">
      <legend>{label}</legend>
      <div data-count={options.length}>
        {options.map((option) => (
          <label key={String(option)}>
            <input type="radio" name={group} checked={option === chosen} onChange={() => onChange(option)} />
            {name(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T>({ label, options, chosen, name, onChange }: ChoicesProps<T>): JSX.Element {
  return (
    <label class="field">
      {label}
      <select
        value={options.indexOf(chosen)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex] as T)}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {name(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Figures({ figures }: { figures: Record<string, string | number> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
