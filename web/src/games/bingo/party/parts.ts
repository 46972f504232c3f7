export { FinaleNews } from "./Finale";
export { LateFacts, Writing } from "./Writing";
