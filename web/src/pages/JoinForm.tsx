import { useEffect, useRef, useState } from "preact/hooks";
import { checkName, joinRoom, wasJoining } from "../connection/api";
import { retried } from "../connection/http";
import type { NameCheck, RoomFacts } from "../connection/messages";
import { explain } from "../i18n/problems";
import { t } from "../i18n/words";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { useTask } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { askWhoIsPlaying, heldSeats, playAs } from "./players/current";

const typingPauseMs = 300;

/** The name as the server will write it, asked for whenever the typing pauses. */
function NamePreview({ code, name }: { code: string; name: string }) {
  const [written, setWritten] = useState("");
  useEffect(() => {
    if (!name.trim()) return setWritten("");
    let current = true;
    const timer = setTimeout(async () => {
      const checked = await checkName(code, name).catch(() => null);
      if (current) setWritten(checked?.name ?? "");
    }, typingPauseMs);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [code, name]);

  return (
    <p class="join-preview" aria-live="polite">
      {written && (
        <>
          {t().join.written} <strong>{written}</strong>
        </>
      )}
    </p>
  );
}

interface JoinFormProps {
  facts: RoomFacts;
  label?: string;
  hint?: string;
  placeholder?: string;
  submit?: string;
  /** Shows the name as it will be written. */
  preview?: boolean;
  /** Joins to watch, in a game that allows it. */
  watch?: boolean;
}

export function JoinForm({ facts, label, hint, placeholder, submit, preview, watch }: JoinFormProps) {
  const words = t().join;
  const [name, setName] = useState("");
  const [seated, setSeated] = useState<NameCheck | null>(null);
  const { run, busy, problem, setProblem } = useTask();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (problem) input.current?.focus();
  }, [problem]);

  const takeSeat = async (as: string) => playAs((await joinRoom(facts, as, watch)).token);

  async function join() {
    if (facts.rejoin === "name" && !wasJoining(facts.code, name)) {
      const checked = await retried(() => checkName(facts.code, name));
      if (checked.taken || checked.similar) return setSeated(checked);
    }
    await takeSeat(name);
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    if (name.trim()) run(join);
    else setProblem({ code: "empty", message: "" });
  }

  function answer(as: string) {
    setSeated(null);
    run(() => takeSeat(as));
  }

  return (
    <form class="join-form stack" onSubmit={onSubmit}>
      {facts.locked && (
        <p class="callout">
          <Icon name="lock" /> {words.locked}
        </p>
      )}
      <Field
        label={label ?? words.label}
        hint={hint ?? words.hint}
        placeholder={placeholder}
        error={
          problem &&
          explain(problem, { empty: words.empty, name_taken: words.taken, already_started: words.started })
        }
        value={name}
        onValue={setName}
        inputRef={input}
        autocomplete="off"
        autocapitalize="words"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="go"
      />
      {preview && <NamePreview code={facts.code} name={name} />}
      <Button type="submit" kind="primary" big busy={busy}>
        {submit ?? words.submit}
      </Button>
      {heldSeats(facts.code).length > 0 && (
        <Button kind="quiet" icon="back" onClick={askWhoIsPlaying}>
          {t().player.playedHere}
        </Button>
      )}
      {seated && (
        <Confirm
          title={words.isThatYou}
          yes={words.yes}
          no={words.no}
          onYes={() => answer(seated.similar ?? name)}
          onClose={() => setSeated(null)}
        >
          <p class="join-seated">{seated.similar ?? seated.name}</p>
          {seated.similar ? (
            <Button onClick={() => answer(name)}>{words.iAm(seated.name)}</Button>
          ) : (
            <p class="soft">{words.isThatYouHelp(seated.name)}</p>
          )}
        </Confirm>
      )}
    </form>
  );
}
