import type { RosterRow } from "../../../connection/messages";
import { Choices } from "../../../ui/Choices";
import { t } from "../words";

interface ForWhomProps {
  members: RosterRow[];
  /** `null` is everyone, also those who are added later. */
  seats: number[] | null;
  onChange(seats: number[] | null): void;
}

export function ForWhom({ members, seats, onChange }: ForWhomProps) {
  const words = t().homework.form;
  const options = [
    { value: false, label: words.everyone },
    { value: true, label: words.some },
  ];
  return (
    <>
      <Choices
        label={words.whom}
        options={options}
        value={seats !== null}
        onChange={(some) => onChange(some ? [] : null)}
      />
      {seats && (
        <fieldset class="field">
          <legend class="field-hint">{words.ticked(seats.length)}</legend>
          <div class="host-ticks">
            {members.map(({ seat, name }) => (
              <label key={seat}>
                <input
                  type="checkbox"
                  checked={seats.includes(seat)}
                  onChange={({ currentTarget }) =>
                    onChange(
                      currentTarget.checked ? [...seats, seat] : seats.filter((other) => other !== seat),
                    )
                  }
                />
                <bdi>{name}</bdi>
              </label>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
