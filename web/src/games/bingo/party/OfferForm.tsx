import { useMemo, useState } from "preact/hooks";
import type { Room } from "../../../connection/room";
import { remembered } from "../../../connection/storage";
import { explain } from "../../../i18n/problems";
import { announce } from "../../../ui/Announcer";
import { Button } from "../../../ui/Button";
import { TextArea } from "../../../ui/Field";
import { useTask } from "../../../ui/hooks";
import type { Messages } from "../messages";
import { t } from "./words";

const longestFact = 200;
const countFrom = 150;

/** The box for a guest's next fact. What is typed outlasts a refusal, a reload and the deal. */
export function OfferForm({ room, isLate }: { room: Room<Messages>; isLate?: boolean }) {
  const seat = room.you.value.seat ?? 0;
  const draft = useMemo(() => remembered(`bingo-fact/${room.code}/${seat}`, "", "sessionStorage"), [room]);
  // Neighbours start from different questions, so that their facts differ.
  const [asked, setAsked] = useState(seat);
  const { run, busy, problem, setProblem } = useTask();
  const { prompts } = t();
  const prompt = prompts[asked % prompts.length];
  const { length } = [...draft.value];

  async function offer() {
    const text = draft.value;
    const { error } = await room.send({ type: "offer", text });
    if (error) return setProblem(error);
    announce(isLate ? t().sent : t().added);
    setAsked(asked + 1);
    if (draft.value === text) draft.value = "";
  }
  function submit(event: Event) {
    event.preventDefault();
    run(offer);
  }
  function type(text: string) {
    draft.value = text;
    setProblem(null);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="bingo-prompt">
        <p aria-live="polite">{prompt?.question}</p>
        <Button kind="quiet" icon="undo" data-repeats onClick={() => setAsked(asked + 1)}>
          {t().another}
        </Button>
      </div>
      <TextArea
        label={t().label}
        hint={length >= countFrom ? t().length(length, longestFact) : t().example(prompt?.example ?? "")}
        error={problem && explain(problem)}
        rows={2}
        value={draft.value}
        onValue={type}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && submit(event)}
        enterkeyhint="send"
        autocomplete="off"
        dir="auto"
      />
      <Button type="submit" kind="primary" icon="plus" busy={busy}>
        {t().add}
      </Button>
    </form>
  );
}
