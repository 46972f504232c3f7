import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";

export interface Choice<T> {
  value: T;
  label: ComponentChildren;
  /** What a screen reader says, when the label is only a sign. */
  spoken?: string;
  disabled?: boolean;
}

interface ChoicesProps<T> {
  label: string;
  options: readonly Choice<T>[];
  value: T;
  onChange(value: T): void;
  class?: string;
}

/** Radio buttons that look like chips. */
export function Choices<T>({ label, options, value, onChange, class: own }: ChoicesProps<T>) {
  const name = useId();
  return (
    <fieldset class={classes("field", own)}>
      <legend class="field-label">{label}</legend>
      <div class="choices">
        {options.map((option) => (
          <label class="choice" key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              aria-label={option.spoken}
              onChange={() => onChange(option.value)}
            />
            <span class={classes("button", option.value === value && "button-primary")}>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
