import { Moon } from "./art/Moon";

interface CardProps {
  value: number;
  /** A `lost` card is crossed out; a `lit` one is the card that matters now. */
  look?: "lost" | "lit";
  style?: Record<string, number>;
}

/** Whatever holds a card sets its width, with `--card`. */
export function Card({ value, look, style }: CardProps) {
  return (
    <span class="mind-card" data-look={look} style={style}>
      <Moon value={value} />
      <b>{value}</b>
    </span>
  );
}

export function CardBack({ style }: Pick<CardProps, "style">) {
  return <span class="mind-card mind-card-back" style={style} />;
}

interface CardRowProps {
  label: string;
  values: number[];
  lookOf?(value: number): CardProps["look"];
  class?: string;
}

export function CardRow({ label, values, lookOf, class: own = "" }: CardRowProps) {
  return (
    <ul class={`mind-row ${own}`} aria-label={label}>
      {values.map((value) => (
        <li key={value}>
          <Card value={value} look={lookOf?.(value)} />
        </li>
      ))}
    </ul>
  );
}
