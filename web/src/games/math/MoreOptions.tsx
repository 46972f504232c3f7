import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Switch } from "../../ui/Field";
import { Select } from "../../ui/Select";
import { type Chosen, checkSecondsEach, hasTables, none } from "./setting";
import { t } from "./words";

const tablesOffered = Array.from({ length: 12 }, (_, place) => place + 1);
const counts = [none, 10, 15, 20, 25, 30, 40, 50, 100];
const timesForEach = [3, 4, 5, 6, 8, 10, 15, 20, 30, 60];

interface OptionsProps {
  chosen: Chosen;
  onChange(change: Partial<Chosen>): void;
}

function Tables({ chosen: { operation, tables = [] }, onChange }: OptionsProps) {
  const toggle = (toggled: number) =>
    onChange({ tables: tablesOffered.filter((table) => tables.includes(table) !== (table === toggled)) });
  return (
    <fieldset class="field">
      <legend class="field-label">
        {hasTables(operation) || operation === "mixed" ? t().more.tables : t().more.numbers[operation]}
      </legend>
      <div class="choices choices-in-sixes">
        {tablesOffered.map((table) => (
          <label class="choice" key={table}>
            <input type="checkbox" checked={tables.includes(table)} onChange={() => toggle(table)} />
            <span class={classes("button", tables.includes(table) && "button-primary")}>{table}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function OwnRound({ chosen, onChange }: OptionsProps) {
  const { personal = false, count = none, secondsEach = none } = chosen;
  const words = t().more;
  return (
    <>
      <Switch
        label={words.personal}
        hint={words.personalHint}
        on={personal}
        onChange={(personal) => onChange({ personal })}
      />
      <Tables chosen={chosen} onChange={onChange} />
      <div class="fields-across">
        <Select
          label={words.count}
          options={counts}
          name={(count) => (count === none ? words.noLimit : String(count))}
          value={count}
          onChange={(count) => onChange({ count })}
        />
        {count !== none && (
          <Select
            label={words.secondsEach}
            options={[none, ...timesForEach]}
            name={(seconds) => (seconds === none ? words.noLimit : `${seconds} s`)}
            value={secondsEach}
            onChange={(secondsEach) => onChange({ secondsEach })}
          />
        )}
      </div>
    </>
  );
}

/** Folded away, unless one of them is in use. */
export function MoreOptions({ chosen, onChange }: OptionsProps) {
  const { check = false, personal, tables, count } = chosen;
  const [open, setOpen] = useState(Boolean(check || personal || tables?.length || count));
  const words = t().more;
  return (
    <details class="more-options" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{words.title}</summary>
      {open && (
        <div class="stack">
          <Switch
            label={t().check}
            hint={words.checkHint}
            on={check}
            onChange={(check) => onChange({ check })}
          />
          {check ? (
            <Select
              label={words.secondsEach}
              options={timesForEach}
              name={(seconds) => `${seconds} s`}
              value={chosen.checkSecondsEach ?? checkSecondsEach}
              onChange={(checkSecondsEach) => onChange({ checkSecondsEach })}
            />
          ) : (
            <OwnRound chosen={chosen} onChange={onChange} />
          )}
        </div>
      )}
    </details>
  );
}
