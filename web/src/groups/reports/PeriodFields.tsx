import { Dropdown } from "../../ui/Dropdown";
import { Field } from "../../ui/Field";
import { isBackwards, type PeriodChoice, periodKinds } from "./period";
import { t } from "./words";

export function PeriodFields({
  choice,
  onChange,
}: {
  choice: PeriodChoice;
  onChange(choice: PeriodChoice): void;
}) {
  const words = t().period;
  return (
    <>
      <Dropdown
        label={words.label}
        options={periodKinds.map((kind) => words.kinds[kind])}
        chosen={periodKinds.indexOf(choice.kind)}
        onChoose={(index) => onChange({ ...choice, kind: periodKinds[index] ?? "all" })}
      />
      {choice.kind === "dates" && (
        <>
          <Field
            type="date"
            label={words.first}
            value={choice.first}
            onValue={(first) => onChange({ ...choice, first })}
          />
          <Field
            type="date"
            label={words.last}
            value={choice.last}
            error={isBackwards(choice) && words.backwards}
            onValue={(last) => onChange({ ...choice, last })}
          />
        </>
      )}
    </>
  );
}
