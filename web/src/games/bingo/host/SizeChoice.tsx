import { Choices } from "../../../ui/Choices";
import { t } from "./words";

export const sizes = [3, 4, 5];

interface SizeChoiceProps {
  value: number;
  largest?: number;
  onChange(size: number): void;
}

export function SizeChoice({ largest = Infinity, ...props }: SizeChoiceProps) {
  const options = sizes.map((value) => ({ value, label: `${value} × ${value}`, disabled: value > largest }));
  return <Choices label={t().setup.size} options={options} {...props} />;
}
