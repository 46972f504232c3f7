export { HostTools } from "./HostTools";
export { Projector } from "./Projector";
export { Setup } from "./Setup";
