import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ownersOf } from "../../../lists";
import { IconButton } from "../../../ui/Button";
import { fewNames } from "../facts";
import { Hyphenated } from "../hyphens";
import type { Item } from "../messages";
import { t } from "./words";

const perPage = 4;
const mostOwnersShown = 8;
const smallestScale = 0.4;

/** Shrinks a list's type until it fits the height that the screen leaves for it. */
function useShrinkToFit() {
  const ref = useRef<HTMLDListElement>(null);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return;
    const shrink = () => {
      for (let scale = 1; scale >= smallestScale; scale -= 0.05) {
        list.style.setProperty("--scale", String(scale));
        if (list.scrollHeight <= list.clientHeight) break;
      }
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(shrink));
    observer.observe(list);
    document.fonts.ready.then(shrink);
    shrink();
    return () => observer.disconnect();
  });
  return ref;
}

/** The reveal on the big screen: a few facts at a time, each turning over to show its owner. */
export function Owners({ items }: { items: Item[] }) {
  const words = t().stage;
  const list = useShrinkToFit();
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
      <dl ref={list} aria-live="polite">
        {items.slice(page * perPage, (page + 1) * perPage).map((item, place) => (
          <div key={item.text} style={{ "--place": place }}>
            <dt dir="auto">
              <Hyphenated text={item.text} />
            </dt>
            <dd dir="auto">
              <Hyphenated text={fewNames(ownersOf(item), mostOwnersShown)} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
