import { useEffect, useState } from "preact/hooks";
import { language } from "../../i18n/language";
import { explain } from "../../i18n/problems";
import { plain } from "../../pages/host/Roster";
import { Button } from "../../ui/Button";
import { Alert, Field } from "../../ui/Field";
import { useTask } from "../../ui/hooks";
import { signIn } from "./session";
import { t } from "./words";

export interface Member {
  seat: number;
  name: string;
}

const searchFrom = 40;
const colours = ["#ffd24d", "#8fd3c7", "#ffb3a1", "#b9d8f5", "#d5c2f5", "#c2e29a", "#ffc2da"];

/** A member's initial on a colour that never changes, for a child who finds a name by its look. */
export function Badge({ seat, name }: Member) {
  const background = colours[seat % colours.length];
  return <span class="member-badge" data-initial={[...name][0]} style={{ background }} aria-hidden="true" />;
}

interface NamesProps {
  code: string;
  members: Member[];
  /** Without it there are no pictures, and a tap on a name signs in. */
  onChoose?(seat: number): void;
  /** The list may be out of date. */
  onStale(): void;
}

export function Names({ code, members, onChoose, onStale }: NamesProps) {
  const words = t().door;
  const [search, setSearch] = useState("");
  const { run, problem } = useTask();
  useEffect(() => {
    if (problem) onStale();
  }, [problem]);
  const choose = onChoose ?? ((seat: number) => run(() => signIn(code, seat)));
  const found = members
    .filter(({ name }) => plain(name).includes(plain(search)))
    .sort((a, b) => a.name.localeCompare(b.name, language.value));

  return (
    <section class="stack">
      <h2>{words.tapName}</h2>
      {members.length >= searchFrom && (
        <Field type="search" label={words.search} value={search} onValue={setSearch} />
      )}
      {problem && <Alert>{explain(problem)}</Alert>}
      <ul class="door-names">
        {found.map((member) => (
          <li key={member.seat}>
            <Button onClick={() => choose(member.seat)}>
              <Badge {...member} />
              <bdi>{member.name}</bdi>
            </Button>
          </li>
        ))}
      </ul>
      <p class="soft">{words.notListed}</p>
    </section>
  );
}
