import { remembered } from "../../connection/storage";
import { drillPlans } from "../../rounds/plans";
import { Choices } from "../../ui/Choices";
import type { Missed } from "../plans";
import { type Fact, written } from "./facts";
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
  );
}

function title(): string {
  const { operation, max, table } = settingOf(chosen.value);
  if (operation === "multiply" && table !== null) return t().homework.timesTable(table);
  return t().describe(t().operations[operation], max, table);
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
