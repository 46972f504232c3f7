import { formatList } from "../../i18n/language";
import type { PlayerProps } from "../game";
import { resultOf, spoken, written } from "./facts";
import type { Messages } from "./messages";
import { t } from "./words";

/** The facts that went wrong in the round, each with its answer. */
export function MissedCard({ seat }: PlayerProps<Messages>) {
  if (seat.missed.length === 0) return null;
  return (
    <section class="drill-card stack">
      <h2>{t().missed.title}</h2>
      <ul class="math-missed">
        {seat.missed.map((fact) => (
          <li key={written(fact)}>
            <span class="sr-only">{t().equals(spoken(fact), resultOf(fact))}</span>
            <strong aria-hidden="true">
              <span>{written(fact)} =</span> <b>{resultOf(fact)}</b>
            </strong>
            {fact.wrong_answers.length > 0 && (
              <small>{t().missed.tried(formatList(fact.wrong_answers.slice(0, 3).map(String)))}</small>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
