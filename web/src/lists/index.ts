import { lazily } from "../ui/lazily";

export { ListDraft } from "./draft";
export { type ListItem, oncePerOwner, ownersOf, withClue } from "./item";
export { ListSource } from "./source";

export const ListFile = lazily(async () => (await import("./parts")).ListFile);
export const ListPicker = lazily(async () => (await import("./parts")).ListPicker);
export const ItemEditor = lazily(async () => (await import("./parts")).ItemEditor);
