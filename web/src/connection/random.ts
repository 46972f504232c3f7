/** 128 random bits as text. Plain HTTP has no `crypto.randomUUID`. */
export function randomKey(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(36).padStart(7, "0")).join("");
}
