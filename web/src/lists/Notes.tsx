import type { ListPreview, RemarkReason } from "../connection/messages";
import { explain } from "../i18n/problems";
import { Icon } from "../ui/Icon";
import { t } from "./words";

/** A preview marks these on the items themselves, until they are mended. */
export const shownInRows: RemarkReason[] = ["too_long", "same_name"];

/** What the reader left out or guessed, but for the remarks with the reasons in `except`. */
export function notesOn({ remarks, notes }: ListPreview, ...except: RemarkReason[]): string[] {
  return remarks.flatMap(({ reason, details }, index) =>
    except.includes(reason)
      ? []
      : explain({ code: reason, message: notes[index] ?? "", details }, t().remarks),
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
