import { act } from "../../../pages/act";
import { IconButton } from "../../../ui/Button";
import { Leaf, type PlayProps } from "../Leaf";
import { Word } from "../Word";
import { t } from "../words";
import { Desk } from "./Desk";
import { useDictation } from "./dictation";

/** The book's page and the keys, in the spelling mode. */
export function Spelling(props: PlayProps) {
  const { room, shared, seat, awake } = props;
  const words = t().spelling;
  const dictation = useDictation(shared, seat);
  const { shown, hear, look } = dictation;
  const advice = shown ? words.look : hear ? words.listen : words.fromMemory;
  const sent = room.pending.value.flatMap((command) => (command.type === "spell" ? command.word : [])).pop();

  return (
    <>
      <Leaf
        {...props}
        advice={shown !== null || seat.phase === "ready" ? advice : undefined}
        checking={sent && words.checking(sent)}
      >
        {shown ? (
          <p
            class="rose-look"
            lang={shared.language ?? undefined}
            dir="auto"
            style={{ "--letters": shown.length }}
          >
            {shown}
          </p>
        ) : (
          <div class="rose-dictation">
            {awake && hear && <IconButton icon="sound" kind="primary" label={words.hear} onClick={hear} />}
            <Word seat={seat} language={shared.language} />
            {awake && <IconButton icon="eye" kind="plain" label={words.show} onClick={look} />}
          </div>
        )}
      </Leaf>
      <Desk
        shared={shared}
        dictation={dictation}
        awake={awake}
        onSpell={(word) => act(room, { type: "spell", word })}
      />
    </>
  );
}
