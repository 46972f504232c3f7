import { useMemo, useRef } from "preact/hooks";
import { formatList } from "../../../i18n/language";
import { ListDraft, ListPicker } from "../../../lists";
import { t } from "../words";

const longestName = 60;

/** A box for pasting names. `finish` gives them, or `null` while the box shows what must be settled first. */
export function useRegister(key: string, label: string, taken: string[] = []) {
  const words = t().register;
  const draft = useMemo(() => new ListDraft(key, "names"), [key]);
  const box = useRef<HTMLDivElement>(null);
  const question = useRef<HTMLDivElement>(null);
  const repeats = [...draft.repeats.value.values()];
  const known = new Set(taken.map((name) => name.toLowerCase()));
  const warn = (name: string) =>
    known.has(name.toLowerCase()) ? words.taken : [...name].length > longestName && words.tooLong;

  async function finish(): Promise<string[] | null> {
    const items = await draft.finish();
    if (items && draft.repeats.value.size === 0) return items.map(({ text }) => text);
    (items ? question : box).current?.focus();
    return null;
  }

  const picker = (
    <div ref={box} tabIndex={-1}>
      <ListPicker
        draft={draft}
        label={label}
        hint={words.hint}
        placeholder={words.example}
        moreLabel={words.more}
        count={words.count}
        warn={warn}
      />
      <div ref={question} tabIndex={-1} aria-live="polite">
        {repeats.length > 0 && (
          <div class="callout host-repeats">
            <p>{words.repeated(formatList(repeats))}</p>
          </div>
        )}
      </div>
    </div>
  );
  return { picker, finish, clear: () => draft.clear() };
}
