import { useEffect } from "preact/hooks";
import type { HomeworkForm, Missed } from "../../../games/plans";
import { language } from "../../../i18n/language";
import { explain } from "../../../i18n/problems";
import { toast } from "../../../ui/Announcer";
import { Button } from "../../../ui/Button";
import { Choices } from "../../../ui/Choices";
import { Dialog } from "../../../ui/Dialog";
import { Alert, Field } from "../../../ui/Field";
import { useTask } from "../../../ui/hooks";
import { Select } from "../../../ui/Select";
import { dayOf, knownZone } from "../../dates";
import type { Practise } from "../../reports/Missed";
import { dayAt, endOf, fridayAfter } from "../calendar";
import { type GroupProps, membersOf } from "../group";
import { chooseList, ListChoice } from "../lists/ListChoice";
import { Items } from "../lists/ListDialog";
import { longestTitle } from "../parts";
import { type Planned, withPlans } from "../plans";
import { assign } from "../requests";
import { useDraft } from "../use-draft";
import { t } from "../words";
import { ForWhom } from "./ForWhom";

type NewHomeworkProps = GroupProps & { practise?: Practise; onClose(): void };

const timesOnOffer = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20];
const lastDay = "2999-12-31";

type FormOnOffer = HomeworkForm & { items?: string[] };

/** A form with little to choose, since the report has said what is to be done. */
function practiceForm({ once, practise }: HomeworkForm, missed: Missed): FormOnOffer | undefined {
  const practice = practise?.(missed);
  if (!practice) return;
  const { title, items, Fields, ...plan } = practice;
  return { once, title: () => title, read: () => plan, Fields, items };
}

function gamesFor(planned: Planned[], missed?: Missed) {
  return planned.flatMap(({ card, plans: { homework, problems } }) => {
    const form: FormOnOffer | undefined = homework && missed ? practiceForm(homework, missed) : homework;
    return form ? [{ card, form, problems }] : [];
  });
}

const Form = withPlans<NewHomeworkProps>(({ planned, practise, onClose, ...props }) => {
  const { room, shared, host } = props;
  const words = t().homework.form;
  const zone = knownZone(shared.time_zone);
  const today = dayAt(room.now(), zone);
  const { fields, change, reset } = useDraft(`${practise ? "practice" : "homework"}-${room.code}`, {
    game: "",
    list: undefined as string | undefined,
    title: "",
    times: 1,
    due: fridayAfter(today),
    seats: practise?.seats ?? null,
  });
  // One child's practice must not start from what was chosen for another.
  useEffect(() => (practise ? reset : undefined), []);
  const { run, busy, problem, setProblem } = useTask();

  const games = gamesFor(planned, practise);
  const game = games.find(({ card }) => card.id === fields.game) ?? games[0];
  if (!game) return <p>{words.nothingToPractise}</p>;
  const { card, form, problems } = game;
  const { id, list } = chooseList(form, props, fields.list);
  const members = membersOf(host);
  const seats = fields.seats?.filter((seat) => members.some((member) => member.seat === seat)) ?? null;
  const isGoodDay = fields.due.length === today.length && fields.due >= today && fields.due <= lastDay;
  const due = isGoodDay ? endOf(fields.due, zone) : null;
  const lacks =
    (form.list === "needed" && !id && words.needsList) ||
    (fields.due && !due && words.badDay) ||
    (seats?.length === 0 && words.needsSomeone);

  async function set() {
    if (lacks) return setProblem({ code: "incomplete", message: lacks });
    const title = fields.title.trim() || form.title(list);
    await assign(room, {
      ...form.read?.(list),
      title,
      game: card.id,
      list: id,
      times: fields.times,
      due,
      seats,
    });
    reset();
    onClose();
    toast(words.done(title));
  }

  return (
    <>
      <Choices
        label={words.game}
        options={games.map(({ card }) => ({ value: card.id, label: card.name[language.value] }))}
        value={card.id}
        onChange={(game) => change({ game, list: undefined })}
      />
      {form.list && <ListChoice {...props} form={form} value={id} onChange={(list) => change({ list })} />}
      {form.items && <Items items={form.items} />}
      {form.Fields && <form.Fields list={list} />}
      <div class="fields-across">
        <Select
          label={words.times}
          hint={form.once()}
          options={timesOnOffer}
          name={t().homework.times}
          value={fields.times}
          onChange={(times) => change({ times })}
        />
        <Field
          type="date"
          label={words.due}
          hint={due ? words.dueHint(dayOf(due, zone)) : words.noDay}
          min={today}
          max={lastDay}
          value={fields.due}
          onValue={(due) => change({ due })}
        />
      </div>
      <ForWhom members={members} seats={seats} onChange={(seats) => change({ seats })} />
      <Field
        label={words.title}
        placeholder={form.title(list)}
        value={fields.title}
        onValue={(title) => change({ title })}
        maxLength={longestTitle}
        autocomplete="off"
        dir="auto"
      />
      <Alert>{problem && explain(problem, problems())}</Alert>
      <Button kind="primary" big busy={busy} onClick={() => run(set)}>
        {words.submit}
      </Button>
    </>
  );
});

export function NewHomework(props: NewHomeworkProps) {
  return (
    <Dialog title={t().homework.add} class="host-dense" wide onClose={props.onClose}>
      <Form {...props} />
    </Dialog>
  );
}
