import { useRef } from "preact/hooks";
import { t } from "../i18n/words";
import { toast } from "./Announcer";
import { Button } from "./Button";
import { Field } from "./Field";

export function CopyField({ label, value }: { label: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  function copy() {
    input.current?.focus();
    input.current?.select();
    // Plain HTTP has no clipboard API, but the older command works everywhere.
    toast(document.execCommand("copy") ? t().copy.done : t().copy.byHand);
  }
  return (
    <div class="field-with-button">
      <Field label={label} value={value} inputRef={input} readOnly />
      <Button icon="copy" onClick={copy}>
        {t().copy.button}
      </Button>
    </div>
  );
}
