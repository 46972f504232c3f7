import { TimeChoice } from "../../rounds/StartForm";
import { Field } from "../../ui/Field";
import { Select } from "../../ui/Select";
import { withPlainDigits } from "./digits";
import type { Operation, Setting } from "./messages";
import { t } from "./words";

export const operations: Operation[] = ["add", "subtract", "multiply", "divide", "mixed"];
export const allTables = 0;
export const none = 0;
export const checkSecondsEach = 6;
const checkSetting: Setting = {
  operation: "multiply",
  max: 12,
  table: null,
  practise: false,
  seconds: 0,
  tables: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  count: 25,
  check: true,
};
const singleTables = Array.from({ length: 21 }, (_, table) => table);

/** A setting as a form holds it. */
export interface Chosen {
  operation: Operation;
  /** As typed. */
  max: string;
  table: number;
  seconds: number;
  /** These are behind "More options". `tables` takes the place of `table`, and `count` that of `seconds`. */
  tables?: number[];
  personal?: boolean;
  count?: number;
  secondsEach?: number;
  check?: boolean;
  checkSecondsEach?: number;
}

export const hasTables = (operation: Operation): operation is "multiply" | "divide" =>
  operation === "multiply" || operation === "divide";

/** As the server will write it, so that the player's best for it can be found. */
export function settingOf(chosen: Chosen): Setting {
  const { operation, table, tables = [], seconds, personal, count, secondsEach, check } = chosen;
  if (check) return { ...checkSetting, seconds_each: chosen.checkSecondsEach ?? checkSecondsEach };
  const max = withPlainDigits(chosen.max);
  const wanted = tables.length > 0 || !hasTables(operation) || table === allTables ? tables : [table];
  const oneTable = hasTables(operation) && wanted.length === 1 ? wanted[0] : undefined;
  return {
    operation,
    // What is not a small whole number goes as 0, to which the server answers with the range.
    max: /^\s*\d{1,3}\s*$/.test(max) ? Number(max) : 0,
    table: oneTable ?? null,
    practise: false,
    seconds: count ? 0 : seconds,
    tables: wanted.length > 0 && !oneTable ? wanted : undefined,
    personal: personal || undefined,
    count: count || undefined,
    seconds_each: (count && secondsEach) || undefined,
  };
}

interface NumberFieldsProps {
  chosen: Chosen;
  isMaxWrong?: boolean;
  onChange(change: Partial<Chosen>): void;
}

export function NumberFields({
  chosen: { operation, max, table, tables, seconds, count },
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
      {!count && <TimeChoice value={seconds} onChange={(seconds) => onChange({ seconds })} />}
      {hasTables(operation) && !tables?.length && (
        <Select
          label={t().table}
          options={singleTables}
          name={(table) => (table === allTables ? t().allTables : t().tableOf(table))}
          value={table}
          onChange={(table) => onChange({ table })}
        />
      )}
    </>
  );
}
