import { computed, signal } from "@preact/signals";
import { createRoom, setBackground } from "../../../connection/api";
import { problemOf, retried } from "../../../connection/http";
import { remembered } from "../../../connection/storage";
import { language } from "../../../i18n/language";
import { explain } from "../../../i18n/problems";
import { ListDraft, type ListItem } from "../../../lists";
import { roomAddress } from "../../../pages/host-room";
import { navigate } from "../../../pages/router";
import { toast } from "../../../ui/Announcer";
import { builtInFacts } from "../facts";
import { t } from "./words";

// What a host has chosen before there is a room.

const usual = { title: "", size: 4, singleNames: false, fillUp: false };

export const draft = new ListDraft("bingo");
export const plan = remembered("bingo-plan", usual, "sessionStorage");
export const picture = signal<{ blob: Blob; url: string } | null>(null);

export function change(choices: Partial<typeof usual>) {
  plan.value = { ...plan.value, ...choices };
}

export function choosePicture(blob: Blob | null) {
  if (picture.value) URL.revokeObjectURL(picture.value.url);
  picture.value = blob && { blob, url: URL.createObjectURL(blob) };
}

/** How many facts the host's own list lacks for a card. */
export const shortfall = computed(() => {
  const { length } = draft.items.value;
  return length === 0 ? 0 : Math.max(0, plan.value.size ** 2 - length);
});

/** The host's facts, filled up to a card from the built-in ones. */
export const pool = computed<ListItem[]>(() => {
  const own = draft.items.value;
  const taken = new Set(own.map(({ text }) => text.toLowerCase()));
  const spare = builtInFacts().filter((text) => !taken.has(text.toLowerCase()));
  const added = own.length === 0 ? spare : spare.slice(0, shortfall.value);
  return [...own, ...added.map((text) => ({ text, owner: null }))];
});

/** Call it once the draft is finished. */
export async function openRoom() {
  const { title, size, singleNames } = plan.value;
  // The server's pool is in English, which is no language for a French host to edit and export.
  const facts = draft.items.value.length > 0 || language.value !== "en" ? pool.value : undefined;
  const room = await createRoom({
    game: "bingo",
    options: { facts, title, size, single_names: singleNames },
  });
  const blob = picture.value?.blob;
  try {
    if (blob) await retried(() => setBackground(room, blob));
  } catch (error) {
    toast(t().setup.pictureLost(explain(problemOf(error))));
  }
  navigate(roomAddress(room.code));
  draft.clear();
  choosePicture(null);
  plan.value = usual;
}
