import type { ComponentChildren } from "preact";
import { lookUpRoom } from "../connection/api";
import type { RoomFacts } from "../connection/messages";
import { language } from "../i18n/language";
import { t } from "../i18n/words";
import { useLoaded } from "../ui/hooks";
import { Notice } from "../ui/Notice";
import { useQuietGuest } from "../ui/sound";
import { useGame } from "./game-context";
import { JoinForm } from "./JoinForm";
import { AllGames, NotLoaded } from "./Trouble";

/** The game's picture and name, above a `JoinForm`. */
export function DoorPanel({ facts, children }: { facts: RoomFacts; children: ComponentChildren }) {
  const { card } = useGame();
  return (
    <section class="door panel">
      <img src={card.art} alt="" width={320} height={200} />
      <div class="stack">
        <div>
          <p class="door-code soft">
            {t().join.room} <strong>{facts.code}</strong>
          </p>
          <h1>{card.name[language.value]}</h1>
        </div>
        {children}
      </div>
    </section>
  );
}

/** What someone without a seat sees of a room. `known` saves looking it up again. */
export function Door({ code, known }: { code: string; known?: RoomFacts }) {
  const { page } = useGame();
  useQuietGuest(!page.soundForGuests);
  const { value: facts = known, problem } = useLoaded(async () => known ?? lookUpRoom(code), code);
  if (!facts) return <NotLoaded problem={problem} code={code} />;
  if (facts.solo) {
    return (
      <Notice icon="lock" title={t().trouble.soloTitle} text={t().trouble.solo}>
        <AllGames />
      </Notice>
    );
  }
  if (page.Door) return <page.Door facts={facts} door={facts.door} />;
  return (
    <DoorPanel facts={facts}>
      <JoinForm facts={facts} />
    </DoorPanel>
  );
}
