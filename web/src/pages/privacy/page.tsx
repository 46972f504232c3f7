import { useState } from "preact/hooks";
import { eraseOwnRooms, serverFacts } from "../../connection/api";
import { backend } from "../../connection/backend";
import { visits } from "../../connection/visits";
import { toast } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { AllGames } from "../Trouble";
import { t } from "./words";

/** A solo room has no host's controls, so this is where its player deletes it. */
function EraseSoloGames() {
  const words = t();
  const [asking, setAsking] = useState(false);
  const own = visits.value.filter(({ solo }) => solo || !backend.isShared);
  if (own.length === 0) return null;

  async function erase() {
    await eraseOwnRooms(own);
    toast(words.erased);
  }

  return (
    <>
      <Button kind="danger" icon="trash" onClick={() => setAsking(true)}>
        {words.erase}
      </Button>
      {asking && (
        <Confirm
          title={words.eraseTitle}
          yes={words.eraseYes}
          danger
          onYes={erase}
          onClose={() => setAsking(false)}
        >
          <p>{words.eraseText}</p>
        </Confirm>
      )}
    </>
  );
}

function WhatAServerKeeps() {
  const words = t();
  const keepDays = useLoaded(serverFacts, null).value?.keep_days;
  const topics = [
    { icon: "download", ...words.stored },
    { icon: "eye", ...words.seen },
    { icon: "trash", title: words.kept.title, text: words.kept.text(keepDays) },
    { icon: "people", ...words.groups },
    { icon: "person", ...words.groupsKept },
    { icon: "lock", ...words.never },
    { icon: "key", ...words.browser },
  ] as const;

  return (
    <>
      {topics.map(({ icon, title, text }) => (
        <section class="panel" key={icon}>
          <h2>
            <Icon name={icon} /> {title}
          </h2>
          <p>{text}</p>
        </section>
      ))}
    </>
  );
}

export function WhatIsKept() {
  return (
    <>
      <p class="privacy-lead">{backend.isShared ? t().lead : t().alone}</p>
      {backend.isShared && <WhatAServerKeeps />}
      <div class="row">
        <AllGames />
        <EraseSoloGames />
      </div>
    </>
  );
}
