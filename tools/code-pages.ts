// Writes the tables with which src/lists/code_pages.cpp decodes: tsx tools/code-pages.ts FOLDER
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";

const windows = [1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((number) => `windows-${number}`);
const singleByte = [...windows, "macintosh", "ibm850", "ibm866", "iso-8859-2", "koi8-r"];
const doubleByte = ["gbk", "big5", "shift_jis", "euc-kr"];

const unknown = "\uFFFD";

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

function character(page: string, bytes: number[]): string {
  const text = iconv.decode(Buffer.from(bytes), page);
  return text.length === 1 ? text : unknown;
}

function single(page: string, byte: number): string {
  // Apple gave the place of ¤ to the euro in 1998.
  if (page === "macintosh" && byte === 0xdb) return "€";
  const found = character(page, [byte]);
  // Windows reads a gap in a page as the control character of that number.
  return found === unknown && byte < 0xa0 && singleByte.includes(page) ? String.fromCharCode(byte) : found;
}

/** In UTF-16LE: the character of each byte, then that of each pair from 81 40 to FE FE. */
function table(page: string): Buffer {
  const singles = range(0, 0xff).map((byte) => single(page, byte));
  const leads = doubleByte.includes(page) ? range(0x81, 0xfe) : [];
  const pairs = leads.flatMap((lead) => range(0x40, 0xfe).map((trail) => character(page, [lead, trail])));
  return Buffer.from([...singles, ...pairs].join(""), "utf16le");
}

const folder = process.argv[2] ?? "build/code_pages";
mkdirSync(folder, { recursive: true });
for (const page of [...singleByte, ...doubleByte]) writeFileSync(join(folder, page), table(page));
