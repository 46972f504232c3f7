import { explain } from "../../i18n/problems";
import { Button } from "../../ui/Button";
import { Alert } from "../../ui/Field";
import { useTask } from "../../ui/hooks";
import { t } from "./words";

/** An export needs the host's token, which never goes in an address, so a plain link cannot fetch it. */
export function Download({ label, name, load }: { label: string; name: string; load(): Promise<Blob> }) {
  const { run, busy, problem } = useTask();
  async function save() {
    const href = URL.createObjectURL(await load());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return (
    <>
      <Button icon="download" busy={busy} onClick={() => run(save)}>
        {label}
      </Button>
      {problem && <Alert>{explain(problem, { unavailable: t().results.failed })}</Alert>}
    </>
  );
}
