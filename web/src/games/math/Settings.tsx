import { remembered } from "../../connection/storage";
import { explain } from "../../i18n/problems";
import type { SettingsProps } from "../../rounds/drill";
import { Select } from "../../rounds/Select";
import { StartForm, TimeChoice, useStart } from "../../rounds/StartForm";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { Alert, Field } from "../../ui/Field";
import { signs } from "./facts";
import { HeatMapButton } from "./HeatMap";
import type { Messages, Operation, Setting } from "./messages";
import { t } from "./words";

const operations: Operation[] = ["add", "subtract", "multiply", "divide", "mixed"];
const allTables = 0;
const tables = Array.from({ length: 21 }, (_, table) => table);
const targetIcon = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 12v.1";

const chosen = remembered("math/setting", {
  operation: "add" as Operation,
  /** As typed. */
  max: "10",
  table: allTables,
  seconds: 30,
});

const hasTables = (operation: Operation) => operation === "multiply" || operation === "divide";

function settingOf({ operation, max, table, seconds }: typeof chosen.value): Setting {
  return {
    operation,
    // What is not a small whole number goes as 0, to which the server answers with the range.
    max: /^\s*\d{1,3}\s*$/.test(max) ? Number(max) : 0,
    table: hasTables(operation) && table !== allTables ? table : null,
    practise: false,
    seconds,
  };
}

function OperationSign({ operation }: { operation: Operation }) {
  if (operation !== "mixed") return <span class="math-sign" data-sign={signs[operation]} />;
  return <span class="math-sign math-sign-mixed" data-sign={"+ −\n× ÷"} />;
}

export function Settings({ room }: SettingsProps<Messages>) {
  const { start, busy, problem, setProblem } = useStart(room);
  const { operation, max, table, seconds } = chosen.value;
  const setting = settingOf(chosen.value);
  const choose = (change: Partial<typeof chosen.value>) => {
    chosen.value = { ...chosen.value, ...change };
    setProblem(null);
  };
  const begin = (practise: boolean) => start({ type: "start", ...setting, practise });

  return (
    <>
      <StartForm
        bests={room.seat.value?.bests}
        setting={setting}
        go={t().go}
        busy={busy}
        onStart={() => begin(false)}
      >
        <Choices
          class="drill-chips"
          label={t().operation(t().operations[operation])}
          options={operations.map((value) => ({
            value,
            label: <OperationSign operation={value} />,
            spoken: t().operations[value],
          }))}
          value={operation}
          onChange={(operation) => choose({ operation })}
        />
        <div class="math-numbers">
          <Field
            label={t().max}
            inputMode="numeric"
            autocomplete="off"
            value={max}
            onValue={(max) => choose({ max })}
            aria-invalid={problem?.reason === "bad_max"}
          />
          <TimeChoice value={seconds} onChange={(seconds) => choose({ seconds })} />
          {hasTables(operation) && (
            <Select
              label={t().table}
              options={tables}
              name={(table) => (table === allTables ? t().allTables : t().tableOf(table))}
              value={table}
              onChange={(table) => choose({ table })}
            />
          )}
        </div>
        <Alert>{problem && explain(problem)}</Alert>
      </StartForm>
      {room.info.value.solo && (
        <div class="row math-extras">
          <Button icon={targetIcon} onClick={() => begin(true)}>
            {t().practise}
          </Button>
          <HeatMapButton room={room} whose="heat_map" operation={operation} />
        </div>
      )}
    </>
  );
}
