import { rounded } from "./numbers";

export const figure = (value: number, unit = "") =>
  `${rounded(value).toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`.trim();

export const percent = (share: number) => `${Math.round(100 * Math.max(share, 0))}%`;

export const ratio = (value: number, base: number) => `${(value / base).toFixed(2)} ×`;

export function table(headings: string[], rows: string[][]): string {
  const lines = [headings, headings.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Standard output is kept for the results. */
export const progress = (line: string) => console.error(`… ${line}`);
