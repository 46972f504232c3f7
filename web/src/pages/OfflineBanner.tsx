import { useEffect } from "preact/hooks";
import { t } from "../i18n/words";
import { announce } from "../ui/Announcer";
import { useLasting } from "../ui/hooks";

// A link that mends itself within a moment is not worth a word.
const offlineAfterMs = 1000;

/** Says that the link to a room is down, with `warning` in place of the usual words. */
export function OfflineBanner({ online, warning }: { online: boolean; warning?: string | null }) {
  const text = warning ?? t().frame.offline;
  const isShown = useLasting(!online, offlineAfterMs);
  useEffect(() => {
    if (isShown) announce(text);
  }, [isShown]);
  if (!isShown) return null;
  return (
    <p class="banner" aria-hidden="true">
      <span class="spinner" />
      {text}
    </p>
  );
}
