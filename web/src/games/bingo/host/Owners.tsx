import { useState } from "preact/hooks";
import { IconButton } from "../../../ui/Button";
import type { Item } from "../messages";
import { t } from "./words";

const perPage = 4;

/** The reveal on the big screen: a few facts at a time, each turning over to show its owner. */
export function Owners({ items }: { items: Item[] }) {
  const words = t().stage;
  const [wanted, setPage] = useState(0);
  const pages = Math.ceil(items.length / perPage);
  const page = Math.min(wanted, pages - 1);
  const turn = (step: number) => setPage((page + step + pages) % pages);
  return (
    <section class="bingo-owners">
      <div class="row">
        <h3>{words.whose}</h3>
        {pages > 1 && (
          <div class="row">
            <IconButton kind="plain" icon="back" label={words.earlier} onClick={() => turn(-1)} />
            {words.page(page + 1, pages)}
            <IconButton kind="plain" icon="next" label={words.later} onClick={() => turn(1)} />
          </div>
        )}
      </div>
      <dl aria-live="polite">
        {items.slice(page * perPage, (page + 1) * perPage).map(({ text, owner }, place) => (
          <div key={text} style={{ "--place": place }}>
            <dt dir="auto">{text}</dt>
            <dd dir="auto">{owner}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
