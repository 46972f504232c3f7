import type { ComponentType } from "preact";
import { Failure } from "../connection/http";
import { t } from "../i18n/words";
import { Button } from "../ui/Button";
import { Alert } from "../ui/Field";
import { useLoaded } from "../ui/hooks";
import { Waiting } from "../ui/Notice";

export { ListDraft, type ListItem } from "./draft";

type Parts = typeof import("./parts");

const loadParts = () =>
  import("./parts").catch(() => {
    throw new Failure({ code: "not_found", message: "A script did not load." });
  });

/** Only hosts need these, so a player's first visit does not fetch them. */
function lazily<Props extends object>(pick: (parts: Parts) => ComponentType<Props>) {
  return (props: Props) => {
    const { value, problem } = useLoaded(loadParts, null);
    // A browser remembers that a script failed until the page is loaded again.
    if (problem) {
      return (
        <div class="stack">
          <Alert>{t().problems.offline}</Alert>
          <Button onClick={() => location.reload()}>{t().trouble.reload}</Button>
        </div>
      );
    }
    if (!value) return <Waiting />;
    const Part = pick(value);
    return <Part {...props} />;
  };
}

export const ListPicker = lazily((parts) => parts.ListPicker);
export const ItemEditor = lazily((parts) => parts.ItemEditor);
