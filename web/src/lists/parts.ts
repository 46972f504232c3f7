import "./lists.css";

export { ItemEditor } from "./ItemEditor";
export { ListPicker } from "./ListPicker";
