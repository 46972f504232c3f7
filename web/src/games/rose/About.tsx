import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Mode } from "./messages";
import { t } from "./words";

export function About({ mode, giveUpLabel }: { mode: Mode; giveUpLabel: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class="rose-about" onClick={() => setOpen(true)}>
        {t().about}
      </Button>
      {open && (
        <Dialog title={t().about} onClose={() => setOpen(false)}>
          <ol class="rose-rules stack">
            {(mode === "spell" ? t().spelling.rules : t().rules)(giveUpLabel).map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ol>
          <p class="soft rose-small">
            {t().inEnglish} {t().trademarks}
          </p>
        </Dialog>
      )}
    </>
  );
}
