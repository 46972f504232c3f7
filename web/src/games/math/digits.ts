const isDigit = (point: number) => /\p{Nd}/u.test(String.fromCodePoint(point));

/** Writes the digits of any script as 0 to 9. Unicode keeps each script's ten in a row, from its zero. */
export function withPlainDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let first = point;
    while (isDigit(first - 1)) first--;
    return String((point - first) % 10);
  });
}
