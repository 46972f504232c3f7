import type { ListPreview } from "../connection/messages";

export interface ListItem {
  text: string;
  /** Only a list of words has these. */
  clue?: string;
  owners: string[];
}

/** An item as a game of words takes it. */
export const withClue = ({ text, clue }: ListItem): { text: string; clue?: string } =>
  clue ? { text, clue } : { text };

/** The owners of an item in a host's view. */
export const ownersOf = ({ owner, co_owners }: { owner: string | null; co_owners: string[] }) =>
  owner ? [owner, ...co_owners] : [];

export const itemsOf = ({ items, clues, owners, co_owners }: ListPreview): ListItem[] =>
  items.map((text, index) => ({
    text,
    clue: clues[index] || undefined,
    owners: ownersOf({ owner: owners[index] ?? null, co_owners: co_owners[index] ?? [] }),
  }));

/** Those that the reader set aside for being over the limit. */
export const longItemsOf = ({ too_long }: ListPreview): ListItem[] =>
  too_long.map(({ text, clue, owner }) => ({ text, clue: clue || undefined, owners: owner ? [owner] : [] }));

export const longestItem = 200;

export const isTooLong = ({ text, clue = "", owners = [] }: Pick<ListItem, "text"> & Partial<ListItem>) =>
  [text, clue, ...owners].some((part) => part.length > longestItem && [...part].length > longestItem);

/** The server takes an item of several owners as that item from each of them. */
export const oncePerOwner = ({ text, owners }: ListItem): { text: string; owner: string | null }[] =>
  owners.length > 0 ? owners.map((owner) => ({ text, owner })) : [{ text, owner: null }];
