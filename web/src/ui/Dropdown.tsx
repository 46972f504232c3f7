import { useId } from "preact/hooks";
import { Icon } from "./Icon";

interface DropdownProps {
  label: string;
  hidesLabel?: boolean;
  options: string[];
  /** The index of the chosen option. */
  chosen: number;
  onChoose(index: number): void;
}

/** A `<select>` cannot wrap a long choice, so it lies unseen over a box that can. */
export function Dropdown({ label, hidesLabel, options, chosen, onChoose }: DropdownProps) {
  const id = useId();
  return (
    <div class="field">
      <label class={hidesLabel ? "sr-only" : "field-label"} for={id}>
        {label}
      </label>
      <div class="dropdown">
        <select
          id={id}
          value={chosen}
          onChange={({ currentTarget }) => onChoose(currentTarget.selectedIndex)}
        >
          {options.map((option, index) => (
            <option key={index} value={index}>
              {option}
            </option>
          ))}
        </select>
        <p class="input" aria-hidden="true">
          {options[chosen]}
          <Icon name="M6 9l6 6 6-6" />
        </p>
      </div>
    </div>
  );
}
