import { useState } from "preact/hooks";
import { Dropdown } from "../ui/Dropdown";
import type { ListSource } from "./source";
import { t } from "./words";

type Script = keyof ReturnType<typeof t>["scripts"];

const labels: Record<string, [Script, string]> = {
  "utf-8": ["unicode", "UTF-8"],
  "utf-16le": ["unicode", "UTF-16LE"],
  "utf-16be": ["unicode", "UTF-16BE"],
  "windows-1252": ["western", "Windows-1252"],
  macintosh: ["western", "Mac Roman"],
  ibm850: ["western", "DOS 850"],
  "windows-1250": ["central", "Windows-1250"],
  "iso-8859-2": ["central", "ISO 8859-2"],
  "windows-1257": ["baltic", "Windows-1257"],
  "windows-1254": ["turkish", "Windows-1254"],
  "windows-1253": ["greek", "Windows-1253"],
  "windows-1251": ["cyrillic", "Windows-1251"],
  "koi8-r": ["cyrillic", "KOI8-R"],
  ibm866: ["cyrillic", "DOS 866"],
  "windows-1255": ["hebrew", "Windows-1255"],
  "windows-1256": ["arabic", "Windows-1256"],
  gbk: ["simplifiedChinese", "GBK"],
  big5: ["traditionalChinese", "Big5"],
  shift_jis: ["japanese", "Shift JIS"],
  "euc-kr": ["korean", "EUC-KR"],
};

function labelOf(encoding: string) {
  const label = labels[encoding];
  return label ? `${t().scripts[label[0]]} (${label[1]})` : encoding;
}

/** Shown only for a file whose encoding had to be guessed. */
export function EncodingPicker({ source }: { source: ListSource }) {
  const [picked, setPicked] = useState<string>();
  const preview = source.preview.value;
  if (!preview?.encoding) return null;
  const { encoding, encodings } = preview;
  function pick(index: number) {
    setPicked(encodings[index]);
    source.pickEncoding(encodings[index] ?? encoding);
  }
  return (
    <Dropdown
      label={t().encoding}
      options={encodings.map(labelOf)}
      chosen={encodings.indexOf((source.busy.value && picked) || encoding)}
      onChoose={pick}
    />
  );
}
