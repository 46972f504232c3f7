import { remembered } from "../../connection/storage";
import { drillPlans } from "../../rounds/plans";
import { Choices } from "../../ui/Choices";
import type { Missed } from "../plans";
import { describe } from "./describe";
import { type Fact, written } from "./facts";
import { MoreOptions } from "./MoreOptions";
import { allTables, type Chosen, NumberFields, operations, settingOf } from "./setting";
import { t } from "./words";

const seconds = 60;
// All that a round takes. A report puts the most troubling first.
const mostFacts = 200;
const chosen = remembered<Chosen>("math/homework", {
  operation: "multiply",
  max: "10",
  table: allTables,
  seconds,
});

function choose(change: Partial<Chosen>) {
  chosen.value = { ...chosen.value, ...change };
}

function Fields() {
  return (
    <>
      {!chosen.value.check && (
        <>
          <Choices
            label={t().homework.operation}
            options={operations.map((value) => ({ value, label: t().operations[value] }))}
            value={chosen.value.operation}
            onChange={(operation) => choose({ operation })}
          />
          <div class="fields-across">
            <NumberFields chosen={chosen.value} onChange={choose} />
          </div>
        </>
      )}
      <MoreOptions chosen={chosen.value} onChange={choose} />
    </>
  );
}

function title(): string {
  const setting = settingOf(chosen.value);
  const { operation, table } = setting;
  if (operation === "multiply" && table !== null) return t().homework.timesTable(table);
  return describe(setting);
}

function practise(missed: Missed) {
  const facts = missed.facts?.slice(0, mostFacts) ?? [];
  if (facts.length === 0) return null;
  return {
    title: t().homework.practice,
    items: (facts as Fact[]).map(written),
    start: { facts: facts.map(({ a, operation, b }) => ({ a, operation, b })), seconds },
  };
}

export const plans = drillPlans({
  homework: { Fields, read: () => ({ start: settingOf(chosen.value) }), title, practise },
  problems: () => t().problems,
});
