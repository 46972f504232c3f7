import { useRef } from "preact/hooks";
import { explain } from "../../../i18n/problems";
import { announce } from "../../../ui/Announcer";
import { Button } from "../../../ui/Button";
import { useDroppedFile } from "../../../ui/dropped-file";
import { Alert } from "../../../ui/Field";
import type { useTask } from "../../../ui/hooks";
import { Icon } from "../../../ui/Icon";
import ours from "../card.svg";
import { preparePicture } from "./picture";
import { t } from "./words";

interface BackgroundPickerProps {
  /** The host's picture, if there is one. */
  url: string | null;
  onPick(picture: Blob | null): unknown;
  /** The caller keeps it, since the set-up must not open a room while it is busy or has failed. */
  task: ReturnType<typeof useTask>;
  /** Whether a reload has lost the picture that was chosen. */
  isLost?: boolean;
}

export function BackgroundPicker({ url, onPick, task, isLost }: BackgroundPickerProps) {
  const words = t().background;
  const input = useRef<HTMLInputElement>(null);
  const { run, busy, problem, setProblem } = task;
  const fault = problem ? explain(problem) : isLost && words.lost;

  const pick = (file: File | null) =>
    run(async () => {
      await onPick(file && (await preparePicture(file)));
      announce(words.changed);
    });
  const isOver = useDroppedFile(pick, "image/");

  return (
    <fieldset class="field">
      <legend class="field-label">{words.title}</legend>
      <p class="field-hint">{words.hint}</p>
      <div class="bingo-backgrounds">
        <button type="button" aria-pressed={!url} onClick={() => (url || fault) && pick(null)}>
          <img src={ours} alt="" />
          <span>
            {!url && <Icon name="check" />} {words.ours}
          </span>
        </button>
        <button type="button" data-chosen={Boolean(url) || isOver} onClick={() => input.current?.click()}>
          {url && !busy ? (
            <img src={url} alt="" />
          ) : (
            <i>{busy ? <span class="spinner" /> : <Icon name="upload" />}</i>
          )}
          <span>
            {url && <Icon name="check" />} {url ? words.replace : words.upload}
          </span>
        </button>
      </div>
      <input
        ref={input}
        type="file"
        accept="image/png,image/jpeg,image/webp"
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) pick(currentTarget.files[0]);
          currentTarget.value = "";
        }}
      />
      <Alert>{fault}</Alert>
      {fault && <Button onClick={() => (isLost ? pick(null) : setProblem(null))}>{words.keep}</Button>}
    </fieldset>
  );
}
