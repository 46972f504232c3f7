import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const folder = "/usr/share/dict/scowl";

/**
 * SCOWL's lower-case words of 3 to 8 letters, up to a size (10 is the commonest, 95 the rarest).
 * Names, abbreviations and contractions are in other files; possessives fail the pattern.
 */
export function scowlWords(maxSize: number, spellings = /./): Set<string> {
  const files = readdirSync(folder).filter((file) => {
    const [, spelling = "", size] = /^(.+)-words\.(\d+)$/.exec(file) ?? [];
    return spellings.test(spelling) && Number(size) <= maxSize;
  });
  const lines = files.flatMap((file) => readFileSync(join(folder, file), "utf8").split("\n"));
  return new Set(lines.filter((line) => /^[a-z]{3,8}$/.test(line)));
}
