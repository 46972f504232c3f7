import { lookUpRoom } from "../../connection/api";
import { DoorPanel } from "../../pages/Door";
import { JoinForm } from "../../pages/JoinForm";
import { useLoaded } from "../../ui/hooks";
import type { DoorProps } from "../game";
import type { DoorView, Messages } from "./messages";
import { t } from "./words";

const lookAgainMs = 3000;

/** Says that the table is full or playing before a name is typed, and follows it as that changes. */
export function Door(props: DoorProps<Messages>) {
  const { code } = props.facts;
  const { value: facts = props.facts } = useLoaded(
    () => lookUpRoom(code),
    code,
    ({ value }) => value && lookAgainMs,
  );
  const { playing, free_seats } = facts.door as DoorView;
  const words = t().watching;
  const obstacle = free_seats === 0 ? words.full : playing && words.playing;
  return (
    <DoorPanel facts={facts}>
      {obstacle && !facts.locked && (
        <p class="callout" role="status">
          {obstacle}
        </p>
      )}
      <JoinForm
        facts={facts}
        watch={obstacle ? true : undefined}
        submit={obstacle ? words.watch : undefined}
      />
    </DoorPanel>
  );
}
