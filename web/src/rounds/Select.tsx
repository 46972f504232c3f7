import { useId } from "preact/hooks";

interface SelectProps {
  label: string;
  options: number[];
  name(option: number): string;
  value: number;
  onChange(value: number): void;
}

/** One of many numbers, where chips would take too much of a phone's screen. */
export function Select({ label, options, name, value, onChange }: SelectProps) {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="input drill-select"
        value={value}
        onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {name(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
