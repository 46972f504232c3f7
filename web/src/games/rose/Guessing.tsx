import { Keyboard } from "./Keyboard";
import { Leaf, type PlayProps } from "./Leaf";
import { Word } from "./Word";

/** The book's page and the keys, when a word is found a letter at a time. */
export function Guessing(props: PlayProps) {
  const { room, shared, seat, awake } = props;
  const sent = room.pending.value.flatMap((command) => (command.type === "guess" ? command.letter : []));
  // A letter that arrives just after the word's end is refused, which is not worth a message.
  const guess = (letter: string) => room.send({ type: "guess", letter });
  return (
    <>
      <Leaf {...props}>
        <Word seat={seat} language={shared.language} />
      </Leaf>
      <Keyboard shared={shared} seat={seat} sent={sent} awake={awake} onLetter={guess} />
    </>
  );
}
