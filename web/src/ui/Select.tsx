import { useLabels } from "./Field";

interface SelectProps {
  label: string;
  hint?: string;
  options: number[];
  name(option: number): string;
  value: number;
  onChange(value: number): void;
}

/** One of many numbers, where chips would take too much of a phone's screen. */
export function Select({ label, hint, options, name, value, onChange }: SelectProps) {
  const { attributes, around } = useLabels({ label, hint });
  return around(
    <select
      {...attributes}
      value={value}
      onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {name(option)}
        </option>
      ))}
    </select>,
  );
}
