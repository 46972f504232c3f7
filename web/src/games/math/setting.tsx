import { TimeChoice } from "../../rounds/StartForm";
import { Field } from "../../ui/Field";
import { Select } from "../../ui/Select";
import type { Operation, Setting } from "./messages";
import { t } from "./words";

export const operations: Operation[] = ["add", "subtract", "multiply", "divide", "mixed"];
export const allTables = 0;
const tables = Array.from({ length: 21 }, (_, table) => table);

/** A setting as a form holds it. */
export interface Chosen {
  operation: Operation;
  /** As typed. */
  max: string;
  table: number;
  seconds: number;
}

const hasTables = (operation: Operation) => operation === "multiply" || operation === "divide";

export function settingOf({ operation, max, table, seconds }: Chosen): Setting {
  return {
    operation,
    // What is not a small whole number goes as 0, to which the server answers with the range.
    max: /^\s*\d{1,3}\s*$/.test(max) ? Number(max) : 0,
    table: hasTables(operation) && table !== allTables ? table : null,
    practise: false,
    seconds,
  };
}

interface NumberFieldsProps {
  chosen: Chosen;
  isMaxWrong?: boolean;
  onChange(change: Partial<Chosen>): void;
}

export function NumberFields({
  chosen: { operation, max, table, seconds },
  isMaxWrong,
  onChange,
}: NumberFieldsProps) {
  return (
    <>
      <Field
        label={t().max}
        inputMode="numeric"
        autocomplete="off"
        value={max}
        onValue={(max) => onChange({ max })}
        aria-invalid={isMaxWrong}
      />
      <TimeChoice value={seconds} onChange={(seconds) => onChange({ seconds })} />
      {hasTables(operation) && (
        <Select
          label={t().table}
          options={tables}
          name={(table) => (table === allTables ? t().allTables : t().tableOf(table))}
          value={table}
          onChange={(table) => onChange({ table })}
        />
      )}
    </>
  );
}
