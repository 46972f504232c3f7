import { remembered } from "../../connection/storage";
import type { ChosenList, GamePlans } from "../plans";
import { SizeChoice, sizes } from "./host/SizeChoice";
import { CollectSwitch, NamesSwitch } from "./host/Switches";
import { t as host } from "./host/words";
import { t } from "./words";

const wanted = remembered("bingo/size", 4);
const wantsToCollect = remembered<boolean | null>("bingo/collect", null, "sessionStorage");
const needsNames = remembered("bingo/needs-names", false, "sessionStorage");

/** A party with no list writes its own facts, unless the host says otherwise. */
const collects = (list: ChosenList, isParty = false) => !list && (wantsToCollect.value ?? isParty);

const largestFor = (list: ChosenList) =>
  Math.max(Math.min(...sizes), Math.floor(Math.sqrt(list?.count ?? Infinity)));

/** A short list gets a smaller card. */
const sizeFor = (list: ChosenList) => Math.min(wanted.value, largestFor(list));

function Fields({ list, isParty }: { list: ChosenList; isParty?: boolean }) {
  const size = sizeFor(list);
  const choose = (size: number) => {
    wanted.value = size;
  };
  const collect = (on: boolean) => {
    wantsToCollect.value = on;
  };
  const askForNames = (on: boolean) => {
    needsNames.value = on;
  };
  return (
    <>
      {!list && <CollectSwitch on={collects(list, isParty)} onChange={collect} />}
      <SizeChoice value={size} largest={largestFor(list)} onChange={choose} />
      {list && list.count < size ** 2 && <p class="callout">{host().setup.tooFew(list.count, size)}</p>}
      <NamesSwitch size={size} on={needsNames.value} onChange={askForNames} />
    </>
  );
}

export const plans: GamePlans = {
  activity: {
    list: "optional",
    noList: () => host().setup.noList,
    Fields,
    read: (list, isParty) => ({
      options: { size: sizeFor(list), collect: collects(list, isParty), needs_names: needsNames.value },
    }),
  },
  problems: () => ({ ...t().problems, too_few_items: host().setup.listTooShort }),
};
