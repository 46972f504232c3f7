import { useRef } from "preact/hooks";
import { explain } from "../../../i18n/problems";
import { ListPicker } from "../../../lists";
import { Button, LinkButton } from "../../../ui/Button";
import { Alert, Field, Switch } from "../../../ui/Field";
import { useTask } from "../../../ui/hooks";
import { Board } from "../Board";
import { mayBeCutShort } from "../fit";
import { Balls, Picture } from "../Scenery";
import { t as guest } from "../words";
import { BackgroundPicker } from "./BackgroundPicker";
import {
  change,
  choosePicture,
  draft,
  isPictureLost,
  openRoom,
  picture,
  plan,
  pool,
  shortfall,
} from "./plan";
import { SizeChoice, sizes } from "./SizeChoice";
import { CollectSwitch, NamesSwitch } from "./Switches";
import { t } from "./words";

const longestTitle = 80;

function TooFew({ onType }: { onType(): void }) {
  const words = t().setup;
  const { size, fillUp } = plan.value;
  const { length } = draft.items.value;
  const smaller = sizes.filter((other) => other ** 2 <= length).pop();
  if (shortfall.value === 0) return null;
  if (fillUp) return <p class="callout">{words.filledUp(shortfall.value)}</p>;
  return (
    <div class="callout stack">
      <p>{words.tooFew(length, size)}</p>
      <div class="row">
        <Button icon="edit" onClick={onType}>
          {words.typeMore}
        </Button>
        {smaller && <Button onClick={() => change({ size: smaller })}>{words.useSize(smaller)}</Button>}
        <Button icon="plus" onClick={() => change({ fillUp: true })}>
          {words.fillUp(shortfall.value)}
        </Button>
      </div>
    </div>
  );
}

function SampleCard() {
  const { title, size } = plan.value;
  const cells = pool.value.slice(0, size ** 2).map(({ text }) => ({ text, marked: false, note: "" }));
  return (
    <section class="bingo-card bingo-paper" aria-label={t().setup.sample}>
      <Balls />
      <div class="bingo-heading">
        <p class="bingo-overline" dir="auto">
          {title.trim() || guest().belongsTo}
        </p>
        <h2>{t().setup.sampleName}</h2>
        <p class="bingo-progress">{t().setup.sample}</p>
      </div>
      <Board size={size} cells={cells} lines={[]} />
    </section>
  );
}

/** Where a host gives the facts and the look of the cards, and opens a room. */
export function Setup() {
  const words = t().setup;
  const { title, size, singleNames, collect, needsNames } = plan.value;
  const { run, busy, problem } = useTask();
  const pictureTask = useTask();
  const background = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const tooFew = useRef<HTMLDivElement>(null);
  const url = picture.value?.url ?? null;

  async function open() {
    if (!collect && !(await draft.finish())) return list.current?.focus();
    if (pictureTask.problem || isPictureLost.value) return background.current?.focus();
    if (!collect && shortfall.value > 0 && !plan.value.fillUp) return tooFew.current?.focus();
    await openRoom();
  }

  return (
    <div class="bingo-setup">
      <Picture url={url} />
      <div class="panel stack">
        <div>
          <h1>{words.title}</h1>
          <p class="soft">{words.intro}</p>
        </div>
        <CollectSwitch on={collect} onChange={(on) => change({ collect: on })} />
        {!collect && (
          <div ref={list} tabIndex={-1}>
            <ListPicker
              draft={draft}
              label={words.list}
              hint={words.listHint}
              placeholder={words.listExample}
              moreLabel={words.more}
              count={t().facts}
              warn={(text) => mayBeCutShort(text, size) && t().cutShort}
              withOwners
            />
          </div>
        )}
        <SizeChoice value={size} onChange={(chosen) => change({ size: chosen })} />
        <Field
          label={words.name}
          placeholder={words.nameExample}
          value={title}
          onValue={(typed) => change({ title: typed })}
          maxLength={longestTitle}
          dir="auto"
        />
        <div ref={background} tabIndex={-1}>
          <BackgroundPicker
            url={url}
            onPick={choosePicture}
            task={pictureTask}
            isLost={isPictureLost.value}
          />
        </div>
        <Switch
          label={words.singleNames}
          hint={words.singleNamesHint}
          on={singleNames}
          onChange={(on) => change({ singleNames: on })}
        />
        <NamesSwitch size={size} on={needsNames} onChange={(on) => change({ needsNames: on })} />
        <div class="bingo-too-few" ref={tooFew} tabIndex={-1} aria-live="polite">
          {!collect && <TooFew onType={() => list.current?.querySelector("textarea")?.focus()} />}
        </div>
        <Alert>{problem && explain(problem)}</Alert>
        <Button kind="primary" big busy={busy || pictureTask.busy} onClick={() => run(open)}>
          {words.open}
        </Button>
        <LinkButton kind="quiet" icon="back" href="bingo">
          {words.back}
        </LinkButton>
      </div>
      <SampleCard />
    </div>
  );
}
