import { Dial } from "./Stopwatch";
import { t } from "./words";

/** These stand in for the stopwatch in a round that ends at its last question. */
function Tally({ label, face, gone }: { label: string; face: string; gone: number }) {
  return (
    <div class="drill-gauge">
      <Dial gone={gone} />
      <span>{label}</span>
      <strong data-long={face.length > 2} data-longer={face.length > 3}>
        {face}
      </strong>
    </div>
  );
}

export function QuestionsLeft({ count, done }: { count: number; done: number }) {
  return <Tally label={t().questionsLeft} face={String(count - done)} gone={done / count} />;
}

/** For the projector, which names nobody who is still at work. */
export function Finishers({ done, of }: { done: number; of: number }) {
  return (
    <Tally label={t().finished} face={of > 99 ? String(done) : `${done}/${of}`} gone={1 - done / (of || 1)} />
  );
}
