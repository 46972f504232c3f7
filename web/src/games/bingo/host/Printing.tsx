import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backgroundUrl } from "../../../connection/api";
import { explain } from "../../../i18n/problems";
import { Button } from "../../../ui/Button";
import { Choices } from "../../../ui/Choices";
import { Dialog } from "../../../ui/Dialog";
import { Alert, Field, Switch } from "../../../ui/Field";
import { useTask } from "../../../ui/hooks";
import type { HostProps } from "../../game";
import { inReadersLanguage } from "../facts";
import type { CardsToPrint, Messages } from "../messages";
import { countCutShort, type PrintJob, Sheets } from "./Sheets";
import { t } from "./words";

const mostCards = 500;

/** The sheets stand beside the app, where no dialog or scrolling box can clip them. */
const tray = Object.assign(document.createElement("div"), { className: "bingo-tray" });

async function printOut(job: PrintJob) {
  render(<Sheets {...job} />, tray);
  document.body.append(tray);
  document.body.classList.add("bingo-printing");
  await Promise.allSettled([...tray.querySelectorAll("img")].slice(0, 1).map((image) => image.decode()));
  print();
}

export function Printing({ room, shared, onClose }: HostProps<Messages> & { onClose(): void }) {
  const words = t().print;
  const [typed, setTyped] = useState("10");
  const [perPage, setPerPage] = useState<1 | 2>(1);
  const [withPicture, setWithPicture] = useState(true);
  const [outcome, setOutcome] = useState("");
  const { run, busy, problem, setProblem } = useTask();
  const picture = backgroundUrl(room.info.value);
  // Phones return from `print()` before they have drawn the pages, so the sheets last as long as the dialog.
  useEffect(
    () => () => {
      render(null, tray);
      tray.remove();
      document.body.classList.remove("bingo-printing");
    },
    [],
  );

  async function deal(count: number) {
    const dealt = await room.query<CardsToPrint>({ type: "print", count });
    const facts = room.host.value?.items.map(({ text }) => inReadersLanguage(text, shared)) ?? [];
    const cards = dealt.cards.map((card) => card.map((index) => facts[index] ?? ""));
    const job = {
      cards,
      perPage,
      size: shared.size,
      title: shared.title,
      picture: withPicture ? picture : null,
    };
    const cut = countCutShort(job);
    setOutcome(`${words.ready(count, Math.ceil(count / perPage))} ${cut > 0 ? words.cut(cut) : ""}`);
    await printOut(job);
  }

  function submit(event: Event) {
    event.preventDefault();
    const count = Number(typed);
    if (Number.isInteger(count) && count >= 1 && count <= mostCards) run(() => deal(count));
    else setProblem({ code: "out_of_range", message: "" });
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="soft">{words.intro}</p>
        <Field label={words.count} value={typed} onValue={setTyped} inputMode="numeric" autofocus />
        <Choices
          label={words.layout}
          options={([1, 2] as const).map((value) => ({ value, label: value }))}
          value={perPage}
          onChange={setPerPage}
        />
        {picture && <Switch label={words.withPicture} on={withPicture} onChange={setWithPicture} />}
        <Alert>{problem && explain(problem, { out_of_range: words.range(mostCards) })}</Alert>
        <Button type="submit" kind="primary" icon="print" big busy={busy}>
          {words.submit}
        </Button>
        <p class="field-hint" role="status">
          {outcome}
        </p>
      </form>
    </Dialog>
  );
}
