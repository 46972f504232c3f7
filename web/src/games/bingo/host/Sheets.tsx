import bunting from "../art/bunting.svg";
import { Fact } from "../Fact";
import { fitFact, type Space } from "../fit";
import { Balls } from "../Scenery";
import { t as guest } from "../words";
import { t } from "./words";

export interface PrintJob {
  cards: string[][];
  size: number;
  perPage: 1 | 2;
  title: string;
  picture: string | null;
}

/** In CSS pixels. With its heading, a page of either layout fits both A4 and Letter paper. */
const layouts = {
  1: {
    width: 640,
    height: 660,
    writingLine: 30,
    largest: 20,
    title: { width: 608, height: 64, largest: 26 },
  },
  2: {
    width: 660,
    height: 360,
    writingLine: 17,
    largest: 15,
    title: { width: 290, height: 44, largest: 18 },
  },
};
/** A box's padding, both sides together, and a pixel to spare. */
const padding = { across: 15, down: 9 };

function spaceInABox({ size, perPage }: PrintJob): Space {
  const { width, height, writingLine, largest } = layouts[perPage];
  return {
    width: Math.floor(width / size) - padding.across,
    height: Math.floor(height / size) - padding.down - writingLine,
    // A paper box cannot be opened, so small type is better than a lost ending.
    smallest: 9,
    largest,
  };
}

export function countCutShort(job: PrintJob): number {
  const space = spaceInABox(job);
  return [...new Set(job.cards.flat())].filter((text) => fitFact(text, space).lines).length;
}

function Title({ title, perPage }: PrintJob) {
  const text = title || guest().untitled;
  const look = "bingo-printed-title";
  return (
    <h2>
      <Fact text={text} look={look} fit={fitFact(text, { ...layouts[perPage].title, smallest: 9, look })} />
    </h2>
  );
}

function PaperCard({ job, index }: { job: PrintJob; index: number }) {
  const words = t().print;
  const space = spaceInABox(job);
  return (
    <article class="bingo-printed">
      {job.picture ? (
        <img class="bingo-printed-picture" src={job.picture} alt="" />
      ) : (
        <div class="bingo-printed-bunting">
          {[1, 2, 3].map((swag) => (
            <img key={swag} src={bunting} alt="" />
          ))}
        </div>
      )}
      <header>
        <Balls />
        <Title {...job} />
        <p>{words.name}</p>
      </header>
      <ol class="bingo-printed-boxes">
        {job.cards[index]?.map((text, cell) => (
          <li key={cell}>
            <Fact text={text} fit={fitFact(text, space)} />
          </li>
        ))}
      </ol>
      <footer>
        <span>{words.rules}</span> <strong>{words.number(index + 1)}</strong>
      </footer>
    </article>
  );
}

export function Sheets(job: PrintJob) {
  const { width, height, writingLine, title } = layouts[job.perPage];
  const space = spaceInABox(job);
  const measures = {
    "--columns": job.size,
    "--width": `${width}px`,
    "--height": `${height}px`,
    "--title-width": `${title.width}px`,
    "--fact-height": `${space.height}px`,
    "--writing-line": `${writingLine}px`,
  };
  return (
    <div data-per-page={job.perPage} style={measures}>
      {job.cards.map((_, index) => (
        <PaperCard key={index} job={job} index={index} />
      ))}
    </div>
  );
}
