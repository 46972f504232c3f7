import { useRef, useState } from "preact/hooks";
import { doorOf } from "../../connection/group-visits";
import { mayPass } from "../../connection/http";
import { JoinForm } from "../../pages/JoinForm";
import { NotLoaded } from "../../pages/Trouble";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Hearth, MemberFrame } from "./MemberFrame";
import { Names } from "./Names";
import { PictureLock } from "./PictureLock";
import { type DoorFacts, lookAtDoor } from "./session";
import { t } from "./words";

const hiddenNamesMs = 2500;
// The host may add a name, or hide them all again.
const shownNamesMs = 15_000;

/** What the door shows, kept fresh. A moment without the network does not take it off the screen. */
function useDoor(code: string) {
  const [looks, setLooks] = useState(0);
  const { value, problem } = useLoaded(
    () => lookAtDoor(code),
    `${looks} ${doorOf(code)?.token}`,
    ({ value }) => value?.door.has_register && (value.door.members ? shownNamesMs : hiddenNamesMs),
  );
  const latest = useRef(value);
  if (value || (problem && !mayPass(problem))) latest.current = value;
  return { facts: latest.current, problem, lookAgain: () => setLooks(looks + 1) };
}

function NamesHidden() {
  const words = t().door;
  return (
    <section class="panel stack door-hidden" role="status">
      <span class="notice-badge">
        <Icon name="door" />
      </span>
      <h2>{words.hiddenTitle}</h2>
      <p>{words.hidden}</p>
      <p class="soft">{words.useCard}</p>
    </section>
  );
}

function Register({ facts, onStale }: { facts: DoorFacts; onStale(): void }) {
  const { code, door } = facts;
  const [seat, setSeat] = useState<number | null>(null);
  if (!door.members) return <NamesHidden />;
  const chosen = door.members.find((member) => member.seat === seat);
  if (chosen)
    return <PictureLock code={code} member={chosen} onBack={() => setSeat(null)} onStale={onStale} />;
  return (
    <Names
      code={code}
      members={door.members}
      onChoose={door.pictures ? setSeat : undefined}
      onStale={onStale}
    />
  );
}

/** What someone who is not signed in sees of a group. */
export function Door({ code, wasSignedOut }: { code: string; wasSignedOut: boolean }) {
  const { facts, problem, lookAgain } = useDoor(code);
  if (!facts) {
    return (
      <MemberFrame>
        <NotLoaded problem={problem} code={code} />
      </MemberFrame>
    );
  }
  const { title, kind, has_register } = facts.door;
  return (
    <MemberFrame title={title}>
      <div class="group-door">
        <Hearth>
          <p>
            {t().kinds[kind === "party" ? kind : "class"]} <strong translate={false}>{code}</strong>
          </p>
          <h1 dir="auto">{title}</h1>
        </Hearth>
        <div class="shelves">
          {wasSignedOut && (
            <p class="callout" role="alert">
              <Icon name="key" /> {has_register ? t().door.signedOut : t().door.signedOutOfParty}
            </p>
          )}
          {has_register ? (
            <Register facts={facts} onStale={lookAgain} />
          ) : (
            <section class="panel door-guest">
              <JoinForm facts={facts} hint={t().door.nameOnce} />
            </section>
          )}
        </div>
      </div>
    </MemberFrame>
  );
}
