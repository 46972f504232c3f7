import { Choices } from "../../ui/Choices";
import { t } from "./words";

/** Chooses the deck by its lowest card. */
export function DeckChoice(props: { value: number; onChange(lowest: number): void }) {
  const words = t().entry;
  return (
    <Choices
      label={words.deck}
      options={[0, 1].map((value) => ({ value, label: words.range(value) }))}
      {...props}
    />
  );
}
