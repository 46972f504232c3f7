const isDigit = (point: number) => /\p{Nd}/u.test(String.fromCodePoint(point));

/** Writes the digits of any script as 0 to 9. Unicode keeps each script's ten in a row, from its zero. */
export function withPlainDigits(text: string): string {
  // Plain text is passed over, so that a first tap need not wait for Unicode's tables.
  return text.replace(/[^ -~]/gu, (sign) => {
    const point = sign.codePointAt(0) ?? 0;
    if (!isDigit(point)) return sign;
    let first = point;
    while (isDigit(first - 1)) first--;
    return String((point - first) % 10);
  });
}
