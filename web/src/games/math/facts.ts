import type { Operation } from "./messages";
import { t } from "./words";

export interface Fact {
  a: number;
  operation: Operation;
  b: number;
}

export const signs: Record<Operation, string> = {
  add: "+",
  subtract: "−",
  multiply: "×",
  divide: "÷",
  mixed: "?",
};

/** The page works this out so as not to wait for the network. The server still judges every answer. */
export function resultOf({ a, operation, b }: Fact): number {
  if (operation === "add") return a + b;
  if (operation === "subtract") return a - b;
  return operation === "multiply" ? a * b : a / b;
}

export const written = ({ a, operation, b }: Fact) => `${a} ${signs[operation]} ${b}`;

/** Screen readers differ on signs, and some skip them. */
export const spoken = ({ a, operation, b }: Fact) => `${a} ${t().spoken[operation]} ${b}`;
