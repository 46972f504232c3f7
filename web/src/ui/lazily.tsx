import type { ComponentType } from "preact";
import { Failure } from "../connection/http";
import { withWords } from "../i18n/catalogue";
import { t } from "../i18n/words";
import { Button } from "./Button";
import { Alert } from "./Field";
import { useLoaded } from "./hooks";
import { Waiting } from "./Notice";

function fail(): never {
  throw new Failure({ code: "not_found", message: "A script did not load." });
}

/** A component that is fetched when it is first drawn, so that a player's first visit need not carry it. */
export function lazily<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return (props: Props) => {
    const { value: Part, problem } = useLoaded(() => withWords(load()).catch(fail), null);
    // A browser remembers that a script failed until the page is loaded again.
    if (problem) {
      return (
        <div class="panel stack">
          <Alert>{t().problems.offline}</Alert>
          <Button onClick={() => location.reload()}>{t().trouble.reload}</Button>
        </div>
      );
    }
    return Part ? <Part {...props} /> : <Waiting />;
  };
}
