import { lazily } from "../ui/lazily";

export { ListDraft, type ListItem } from "./draft";

export const ListPicker = lazily(async () => (await import("./parts")).ListPicker);
export const ItemEditor = lazily(async () => (await import("./parts")).ItemEditor);
