import { useEffect } from "preact/hooks";
import { useDroppedFile } from "../ui/dropped-file";
import { EncodingPicker } from "./EncodingPicker";
import { FileChooser, SourceProblem } from "./ListPicker";
import type { ListSource } from "./source";

/** Just the choice of a file, for a page that shows what was read in its own way. */
export function ListFile({ source }: { source: ListSource }) {
  useDroppedFile((file) => source.choose(file));
  useEffect(() => void source.catchUp(), [source]);
  return (
    <>
      <FileChooser source={source} />
      <SourceProblem source={source} />
      <EncodingPicker source={source} />
    </>
  );
}
