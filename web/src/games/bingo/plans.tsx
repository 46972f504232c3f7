import { remembered } from "../../connection/storage";
import type { ChosenList, GamePlans } from "../plans";
import { SizeChoice, sizes } from "./host/SizeChoice";
import { t as host } from "./host/words";
import { t } from "./words";

const wanted = remembered("bingo/size", 4);

const largestFor = (list: ChosenList) =>
  Math.max(Math.min(...sizes), Math.floor(Math.sqrt(list?.count ?? Infinity)));

/** A short list gets a smaller card. */
const sizeFor = (list: ChosenList) => Math.min(wanted.value, largestFor(list));

function Fields({ list }: { list: ChosenList }) {
  const size = sizeFor(list);
  const choose = (size: number) => {
    wanted.value = size;
  };
  return (
    <>
      <SizeChoice value={size} largest={largestFor(list)} onChange={choose} />
      {list && list.count < size ** 2 && <p class="callout">{host().setup.tooFew(list.count, size)}</p>}
    </>
  );
}

export const plans: GamePlans = {
  activity: { list: "optional", Fields, read: (list) => ({ options: { size: sizeFor(list) } }) },
  problems: () => ({ ...t().problems, too_few_items: host().setup.listTooShort }),
};
