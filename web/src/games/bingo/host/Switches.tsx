import { Switch } from "../../../ui/Field";
import { t } from "./words";

interface SwitchProps {
  on: boolean;
  onChange(on: boolean): void;
}

export function CollectSwitch(props: SwitchProps) {
  return <Switch label={t().setup.collect} hint={t().setup.collectHint} {...props} />;
}

export function NamesSwitch({ size, ...props }: SwitchProps & { size: number }) {
  return <Switch label={t().setup.needsNames} hint={t().setup.needsNamesHint(size + 1)} {...props} />;
}
