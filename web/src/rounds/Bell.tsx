import { useEffect } from "preact/hooks";
import { announce } from "../ui/Announcer";
import { t } from "./words";

/** `unsent` counts the answers that are held up on their way to the server. */
export function Bell({ unsent }: { unsent: number }) {
  const warning = unsent > 0 ? t().unsent(unsent) : null;
  useEffect(() => {
    if (warning) announce(warning);
  }, [unsent > 0]);
  return (
    <p class="drill-bell">
      {t().timeIsUp} {warning && <small>{warning}</small>}
    </p>
  );
}
