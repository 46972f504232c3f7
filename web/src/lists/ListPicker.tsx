import { useEffect, useRef } from "preact/hooks";
import { mayPass } from "../connection/http";
import { explain } from "../i18n/problems";
import { t as common } from "../i18n/words";
import { Button, IconButton } from "../ui/Button";
import { useDroppedFile } from "../ui/dropped-file";
import { Alert, TextArea } from "../ui/Field";
import { Icon } from "../ui/Icon";
import type { ListDraft } from "./draft";
import type { ItemOptions } from "./ItemList";
import { Notes, notesOn, shownInRows } from "./Notes";
import { Preview } from "./Preview";
import type { ListSource } from "./source";
import { t } from "./words";

export interface ListPickerProps extends ItemOptions {
  draft: ListDraft;
  label: string;
  hint?: string;
  placeholder?: string;
  /** With this, a box under a file's preview takes more items. */
  moreLabel?: string;
}

const sheetIcon = "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6";

export function FileChooser({ source }: { source: ListSource }) {
  const input = useRef<HTMLInputElement>(null);
  const file = source.file.value;
  return (
    <div class="list-file">
      {file && (
        <p class="list-file-name">
          <Icon name={sheetIcon} />
          <strong>{file.name}</strong>
          <IconButton icon="close" label={t().dropFile(file.name)} onClick={() => source.dropFile()} />
        </p>
      )}
      <Button icon="upload" onClick={() => input.current?.click()}>
        {file ? t().otherFile : t().chooseFile}
      </Button>
      {!file && <span class="field-hint">{t().fileHint}</span>}
      {source.busy.value && <span class="spinner" role="img" aria-label={t().reading} />}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const chosen = currentTarget.files?.[0];
          if (chosen) source.choose(chosen);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
    </div>
  );
}

export function SourceProblem({ source }: { source: ListSource }) {
  const problem = source.problem.value;
  if (!problem) return null;
  const wayOn = source.refused.value
    ? t().carryOn
    : (mayPass(problem) || problem.code === "bad_password") && common().tryAgain;
  return (
    <>
      <Alert>{explain(problem, t().problems)}</Alert>
      {wayOn && <Button onClick={() => source.readAgain()}>{wayOn}</Button>}
    </>
  );
}

function MoreItems({ source, label }: { source: ListSource; label: string }) {
  useEffect(() => void source.catchUp(), [source]);
  const preview = source.preview.value;
  return (
    <>
      <TextArea
        label={label}
        rows={3}
        value={source.typed.value}
        onValue={(text) => source.type(text)}
        dir="auto"
      />
      {preview && <Notes notes={notesOn(preview, ...shownInRows)} />}
      <SourceProblem source={source} />
    </>
  );
}

export function ListPicker({ draft, label, hint, placeholder, moreLabel, ...options }: ListPickerProps) {
  const { source } = draft;
  const isOver = useDroppedFile((file) => source.choose(file));
  useEffect(() => void source.catchUp(), [source]);
  const file = source.file.value;
  const preview = source.preview.value;

  // Excel puts a picture of the cells beside their text, so text comes first.
  const pasteFile = (event: ClipboardEvent) => {
    const file = !event.clipboardData?.types.includes("text/plain") && event.clipboardData?.files[0];
    if (file) source.choose(file);
  };

  return (
    <div class="list-picker stack">
      <div class="list-source">
        {file ? (
          <p class="field-label">{label}</p>
        ) : (
          <TextArea
            label={label}
            hint={hint ?? (draft.as === "words" ? t().wordsHint : t().hint)}
            placeholder={placeholder}
            value={source.typed.value}
            onValue={(text) => source.type(text)}
            onPaste={pasteFile}
            dir="auto"
          />
        )}
        <FileChooser source={source} />
        {isOver && (
          <p class="list-drop">
            <Icon name="download" /> {t().dropHere}
          </p>
        )}
      </div>
      <SourceProblem source={source} />
      {preview && <Preview draft={draft} preview={preview} {...options} />}
      {file && moreLabel && <MoreItems source={draft.more} label={moreLabel} />}
    </div>
  );
}
