export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function medianBy<T>(items: T[], size: (item: T) => number): T {
  const middle = [...items].sort((a, b) => size(a) - size(b))[Math.floor(items.length / 2)];
  if (middle === undefined) throw new Error("Nothing was measured.");
  return middle;
}

export const median = (values: number[]) => medianBy(values, (value) => value);

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** To three significant digits. */
export const rounded = (value: number) => Number(value.toPrecision(3));
