import { lazily } from "../ui/lazily";

export { ListDraft } from "./draft";
export { type ListItem, oncePerOwner, ownersOf, withClue } from "./item";

export const ListPicker = lazily(async () => (await import("./parts")).ListPicker);
export const ItemEditor = lazily(async () => (await import("./parts")).ItemEditor);
