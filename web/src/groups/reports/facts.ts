import type { Fact } from "../../games/math/facts";
import type { Heat } from "../../games/math/messages";
import type { FactTotal } from "../routes/messages";
import { answersIn } from "./scores";

/** A report spells an operation as Math Facts does. */
export const factOf = ({ a, operation, b }: FactTotal) => ({ a, operation, b }) as Fact;

/** The game's map counts players, and a report's counts tries: a cross means that a quarter were wrong. */
export const heatOf = (fact: FactTotal): Heat => ({
  ...factOf(fact),
  ms: fact.ms ?? 0,
  players: answersIn(fact),
  solved: fact.right,
  shaky: fact.wrong,
  wrong: fact.wrong,
});
