import { useLayoutEffect, useState } from "preact/hooks";

/**
 * Takes a file dropped anywhere, since one that missed would replace the page, and gives whether one is over it.
 * A taker that names a `kind`, such as "image/", has the first pick.
 */
export function useDroppedFile(onFile: (file: File) => void, kind = ""): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listener = (event: DragEvent) => {
      const carried = event.dataTransfer;
      if (!carried?.types.includes("Files")) return;
      const type = [...carried.items].find((item) => item.kind === "file")?.type ?? "";
      const isOurs = !event.defaultPrevented && type.startsWith(kind);
      setOver(isOurs && event.type === "dragover");
      if (!isOurs) return;
      event.preventDefault();
      const file = event.type === "drop" && carried.files[0];
      if (file) onFile(file);
    };
    const events = ["dragover", "dragleave", "drop"] as const;
    const capture = kind !== "";
    for (const name of events) addEventListener(name, listener, capture);
    return () => {
      for (const name of events) removeEventListener(name, listener, capture);
    };
  }, [onFile, kind]);
  return isOver;
}
