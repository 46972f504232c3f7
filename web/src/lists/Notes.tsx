import type { ListPreview } from "../connection/messages";
import { explain } from "../i18n/problems";
import { Icon } from "../ui/Icon";
import { t } from "./words";

/** What the reader left out or guessed, but for the remark with the reason `except`. */
export function notesOn({ remarks, notes }: ListPreview, except?: string): string[] {
  return remarks.flatMap(({ reason, details }, index) =>
    reason === except ? [] : explain({ code: reason, message: notes[index] ?? "", details }, t().remarks),
  );
}

export function Notes({ notes }: { notes: string[] }) {
  if (notes.length === 0) return null;
  return (
    <ul class="list-notes">
      {notes.map((note) => (
        <li key={note}>
          <Icon name="M12 11v6M12 7v.1" />
          {note}
        </li>
      ))}
    </ul>
  );
}
