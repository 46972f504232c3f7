import { backgroundUrl } from "../../connection/api";
import { backend } from "../../connection/backend";
import { HostLink } from "../../pages/HostLink";
import { JoinForm } from "../../pages/JoinForm";
import type { DoorProps } from "../game";
import type { Messages } from "./messages";
import { Balls, Picture } from "./Scenery";
import { t } from "./words";

/** The room that every server keeps open for visitors. */
export const standingCode = "BINGO";

export function HostYourOwn() {
  return (
    <HostLink icon="people" path="bingo">
      {t().hostYourOwn}
    </HostLink>
  );
}

export function Door({ facts, door }: DoorProps<Messages>) {
  const words = t().door;
  const pitch = backend.isShared ? words.pitch : words.pitchAlone;
  const collects = door.phase === "collecting";
  return (
    <div class="bingo-porch" data-picture={Boolean(facts.background)}>
      <section class="bingo-door bingo-paper stack">
        <Picture url={backgroundUrl(facts)} />
        <Balls />
        <div class="bingo-heading">
          <p class="bingo-overline">{words.invited}</p>
          <h1 dir="auto">{door.title || t().untitled}</h1>
          <p class="soft">{collects ? words.pitchToWrite : pitch}</p>
        </div>
        <JoinForm
          facts={facts}
          label={door.single_names ? words.name : words.fullName}
          hint={door.single_names ? words.nameExample : words.fullNameExample}
          submit={collects ? words.comeIn : words.submit}
          preview
        />
        {facts.rejoin === "name" && backend.isShared && <p class="field-hint">{words.sameName}</p>}
        {facts.code === standingCode && <HostYourOwn />}
      </section>
    </div>
  );
}
