import { remembered } from "../../connection/storage";
import { explain } from "../../i18n/problems";
import type { SettingsProps } from "../../rounds/drill";
import { StartForm, useStart } from "../../rounds/StartForm";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { Alert } from "../../ui/Field";
import { signs } from "./facts";
import { HeatMapButton } from "./HeatMap";
import { MoreOptions } from "./MoreOptions";
import type { Messages, Operation } from "./messages";
import { allTables, type Chosen, NumberFields, operations, settingOf } from "./setting";
import { t } from "./words";

const targetIcon = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 12v.1";

const chosen = remembered<Chosen>("math/setting", {
  operation: "add",
  max: "10",
  table: allTables,
  seconds: 30,
});

function OperationSign({ operation }: { operation: Operation }) {
  if (operation !== "mixed") return <span class="math-sign" data-sign={signs[operation]} />;
  return <span class="math-sign math-sign-mixed" data-sign={"+ −\n× ÷"} />;
}

export function Settings({ room }: SettingsProps<Messages>) {
  const { start, busy, problem, setProblem } = useStart(room);
  const { operation, check } = chosen.value;
  const setting = settingOf(chosen.value);
  const choose = (change: Partial<Chosen>) => {
    chosen.value = { ...chosen.value, ...change };
    setProblem(null);
  };
  const practise = () =>
    start({
      type: "start",
      ...settingOf({ ...chosen.value, check: false, personal: false }),
      practise: true,
    });

  return (
    <>
      <StartForm
        bests={room.seat.value?.bests}
        setting={setting}
        go={t().go}
        busy={busy}
        onStart={() => start({ type: "start", ...setting })}
      >
        {!check && (
          <>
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
              <NumberFields
                chosen={chosen.value}
                onChange={choose}
                isMaxWrong={problem?.reason === "bad_max"}
              />
            </div>
          </>
        )}
        <MoreOptions chosen={chosen.value} onChange={choose} />
        <Alert>{problem && explain(problem)}</Alert>
      </StartForm>
      {room.info.value.solo && (
        <div class="row math-extras">
          <Button icon={targetIcon} onClick={practise}>
            {t().practise}
          </Button>
          <HeatMapButton room={room} whose="heat_map" operation={operation} />
        </div>
      )}
    </>
  );
}
