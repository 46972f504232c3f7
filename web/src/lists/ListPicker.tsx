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
import { Preview } from "./Preview";
import { t } from "./words";

export interface ListPickerProps extends ItemOptions {
  draft: ListDraft;
  label: string;
  hint?: string;
  placeholder?: string;
}

const sheetIcon = "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6";

function FileChooser({ draft }: { draft: ListDraft }) {
  const input = useRef<HTMLInputElement>(null);
  const file = draft.reading.value?.file;
  return (
    <div class="list-file">
      {file && (
        <p class="list-file-name">
          <Icon name={sheetIcon} />
          <strong>{file.name}</strong>
          <IconButton icon="close" label={t().dropFile(file.name)} onClick={() => draft.readTyped()} />
        </p>
      )}
      <Button icon="upload" onClick={() => input.current?.click()}>
        {file ? t().otherFile : t().chooseFile}
      </Button>
      {!file && <span class="field-hint">{t().fileHint}</span>}
      {draft.busy.value && <span class="spinner" role="img" aria-label={t().reading} />}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const chosen = currentTarget.files?.[0];
          if (chosen) draft.choose(chosen);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
    </div>
  );
}

export function ListPicker({ draft, label, hint, placeholder, ...options }: ListPickerProps) {
  const isOver = useDroppedFile((file) => draft.choose(file));
  useEffect(() => void draft.catchUp(), [draft]);
  const reading = draft.reading.value;
  const problem = draft.problem.value;
  const mayRetry =
    problem && !reading && draft.typed.value && (mayPass(problem) || problem.code === "bad_password");

  // Excel puts a picture of the cells beside their text, so text comes first.
  const pasteFile = (event: ClipboardEvent) => {
    const file = !event.clipboardData?.types.includes("text/plain") && event.clipboardData?.files[0];
    if (file) draft.choose(file);
  };

  return (
    <div class="list-picker stack">
      <div class="list-source">
        {reading?.file ? (
          <p class="field-label">{label}</p>
        ) : (
          <TextArea
            label={label}
            hint={hint ?? t().hint}
            placeholder={placeholder}
            value={draft.typed.value}
            onValue={(text) => draft.type(text)}
            onPaste={pasteFile}
            dir="auto"
          />
        )}
        <FileChooser draft={draft} />
        {isOver && (
          <p class="list-drop">
            <Icon name="download" /> {t().dropHere}
          </p>
        )}
      </div>
      <Alert>{problem && explain(problem, t().problems)}</Alert>
      {mayRetry && <Button onClick={() => draft.readTyped()}>{common().tryAgain}</Button>}
      {reading && <Preview draft={draft} preview={reading.preview} {...options} />}
    </div>
  );
}
