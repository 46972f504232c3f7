import "./lists.css";

export { ItemEditor } from "./ItemEditor";
export { ListFile } from "./ListFile";
export { ListPicker } from "./ListPicker";
