import type { Room } from "../connection/room";
import { explain } from "../i18n/problems";
import type { Homework } from "../pages/game-context";
import { Button } from "../ui/Button";
import { Alert } from "../ui/Field";
import type { RoundMessages } from "./drill";
import { useStart } from "./StartForm";

interface HomeworkStartProps {
  room: Room<RoundMessages>;
  homework: Homework;
  /** The word on the button. */
  go: string;
}

/** Homework has no settings to choose: one tap starts a round with the ones that were set. */
export function HomeworkStart({ room, homework, go }: HomeworkStartProps) {
  const { start, busy, problem } = useStart(room);
  const begin = () => start({ ...(room.info.value.group?.start as object), type: "start" });
  return (
    <>
      {homework.progress}
      <Button kind={homework.isDone ? "plain" : "primary"} big icon="play" busy={busy} onClick={begin}>
        {go}
      </Button>
      {problem && <Alert>{explain(problem)}</Alert>}
      {homework.back}
    </>
  );
}
