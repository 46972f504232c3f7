import { computed } from "@preact/signals";
import builtIn from "../../../../../content/bingo/facts.json";
import { createRoom, setBackground } from "../../../connection/api";
import { blobOf, copyOf, rememberedFile } from "../../../connection/file-copy";
import { problemOf, retried } from "../../../connection/http";
import { remembered } from "../../../connection/storage";
import { language } from "../../../i18n/language";
import { explain } from "../../../i18n/problems";
import { ListDraft, type ListItem, oncePerOwner } from "../../../lists";
import { roomAddress } from "../../../pages/host-room";
import { navigate } from "../../../pages/router";
import { toast } from "../../../ui/Announcer";
import { t } from "./words";

// What a host has chosen before there is a room.

const usual = { title: "", size: 4, singleNames: false, fillUp: false, collect: false, needsNames: false };

export const draft = new ListDraft("bingo", "facts");
export const plan = remembered("bingo-plan", usual, "sessionStorage");
const pictureFile = rememberedFile("bingo-picture");

let pictureUrl = "";
export const picture = computed(() => {
  URL.revokeObjectURL(pictureUrl);
  const blob = pictureFile.value && blobOf(pictureFile.value);
  pictureUrl = blob ? URL.createObjectURL(blob) : "";
  return blob && { blob, url: pictureUrl };
});
export const isPictureLost = computed(() => pictureFile.value?.data === null);

export function change(choices: Partial<typeof usual>) {
  plan.value = { ...plan.value, ...choices };
}

export async function choosePicture(blob: Blob | null) {
  pictureFile.value = blob && (await copyOf(blob));
}

/** It stays true if every fact is removed, so that ours never stand in unasked. */
const hasOwnList = computed(() => draft.rows.value.length > 0);

/** How many facts the host's own list lacks for a card. */
export const shortfall = computed(() =>
  hasOwnList.value ? Math.max(0, plan.value.size ** 2 - draft.items.value.length) : 0,
);

/** The host's facts, filled up to a card from the built-in ones. */
export const pool = computed<ListItem[]>(() => {
  const own = draft.items.value;
  const taken = new Set(own.map(({ text }) => text.toLowerCase()));
  const spare = builtIn.map((fact) => fact[language.value]).filter((text) => !taken.has(text.toLowerCase()));
  const added = hasOwnList.value ? spare.slice(0, shortfall.value) : spare;
  return [...own, ...added.map((text) => ({ text, owners: [] }))];
});

/** Call it once the draft is finished. */
export async function openRoom() {
  const { title, size, singleNames, collect, needsNames } = plan.value;
  // The server's pool is in English, which is no language for a French host to edit and export.
  const facts = hasOwnList.value || language.value !== "en" ? pool.value.flatMap(oncePerOwner) : undefined;
  const room = await createRoom({
    game: "bingo",
    options: {
      ...(collect ? { collect } : { facts }),
      title,
      size,
      single_names: singleNames,
      needs_names: needsNames,
    },
    // Otherwise anyone could read a guest's facts by typing their name.
    ...(collect && { rejoin: "device" }),
  });
  const blob = picture.value?.blob;
  try {
    if (blob) await retried(() => setBackground(room, blob));
  } catch (error) {
    toast(t().setup.pictureLost(explain(problemOf(error))));
  }
  navigate(roomAddress(room.code));
  if (!collect) draft.clear();
  choosePicture(null);
  plan.value = usual;
}
