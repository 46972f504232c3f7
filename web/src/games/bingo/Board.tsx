import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Fact } from "./Fact";
import { fewNames } from "./facts";
import { type Fit, fitRow } from "./fit";
import { Hyphenated } from "./hyphens";
import type { Cell } from "./messages";
import { t } from "./words";

const star = "M12 3.5l2.6 5.6 6 .7-4.5 4.2 1.2 6-5.3-3-5.3 3 1.2-6L3.4 9.8l6-.7z";

const mostOwnersInABox = 3;

interface BoardProps {
  size: number;
  cells: Cell[];
  lines: number[][];
  /** Without it, the card is only to look at. */
  onOpen?(cell: number): void;
}

/** The width that a box leaves for its fact: 0 until it has been drawn. */
function useFactWidth(size: number) {
  const board = useRef<HTMLOListElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const fact = board.current?.querySelector(".bingo-fact");
    if (!fact) return;
    // Not the bounding box, which a dialog's entrance scales.
    const read = () => setWidth(Math.floor(Number.parseFloat(getComputedStyle(fact).width)) || 0);
    const observer = new ResizeObserver(() => requestAnimationFrame(read));
    observer.observe(fact);
    read();
    return () => observer.disconnect();
  }, [size]);
  return { board, width };
}

function directionOf([first = 0, second = 0]: number[], size: number) {
  const step = second - first;
  if (step === 1) return "across";
  if (step === size) return "down";
  return step > size ? "falling" : "rising";
}

function moveFocus(event: KeyboardEvent, from: number, size: number, board: HTMLElement | null) {
  const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size };
  const step = steps[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  board?.querySelectorAll("button")[from + step]?.focus();
}

function Contents({ cell, fit, inLine }: { cell: Cell; fit?: Fit; inLine: boolean }) {
  const words = t().box;
  return (
    <>
      <Fact text={cell.text} fit={fit} />
      <span class="bingo-foot">
        {cell.note && <span class="sr-only">{words.noted}</span>}
        <bdi class="bingo-note" data-excerpt>
          <Hyphenated text={cell.note} />
        </bdi>
      </span>
      {cell.owner && (
        <span class={classes("bingo-owner", cell.right && "bingo-owner-right")}>
          <span class="sr-only">{cell.right ? words.right : words.whose}</span>
          {cell.right && <Icon name="check" />}{" "}
          <bdi>
            <Hyphenated text={fewNames(cell.owners ?? [], mostOwnersInABox)} />
          </bdi>
        </span>
      )}
      {cell.marked && (
        <span class="bingo-stamp">
          <Icon name={inLine ? star : "check"} />
          <span class="sr-only">{inLine ? words.inLine : words.marked}</span>
        </span>
      )}
    </>
  );
}

export function Board({ size, cells, lines, onOpen }: BoardProps) {
  const { board, width } = useFactWidth(size);
  const texts = cells.map(({ text }) => text);
  const rows = Array.from({ length: width > 0 ? size : 0 }, (_, row) =>
    fitRow(texts.slice(row * size, (row + 1) * size), width),
  );

  return (
    <ol class="bingo-board" ref={board} style={{ "--columns": size }} aria-label={t().card}>
      {cells.map((cell, index) => {
        const row = Math.floor(index / size);
        const column = index % size;
        const through = lines.filter((line) => line.includes(index));
        const look = {
          class: classes("bingo-box", cell.marked && "bingo-box-marked"),
          "data-lines": through.map((line) => directionOf(line, size)).join(" ") || undefined,
          style: { "--fact-height": `${rows[row]?.height ?? 0}px`, "--place": row + column },
        };
        const contents = <Contents cell={cell} fit={rows[row]?.fits[column]} inLine={through.length > 0} />;
        return (
          <li key={index}>
            {onOpen ? (
              <button
                type="button"
                aria-haspopup="dialog"
                onClick={({ currentTarget }) => {
                  // Safari does not focus a button that is clicked, and the dialog would have nowhere to return.
                  currentTarget.focus();
                  onOpen(index);
                }}
                onKeyDown={(event) => moveFocus(event, index, size, board.current)}
                {...look}
              >
                {contents}
                <span class="sr-only">{t().box.place(row + 1, column + 1)}</span>
              </button>
            ) : (
              <div {...look}>{contents}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
