import { lazily } from "../../../ui/lazily";

// Only a room that collects its facts, or has reached its finale, fetches these.
const parts = () => import("./parts");

export const Writing = lazily(async () => (await parts()).Writing);
export const LateFacts = lazily(async () => (await parts()).LateFacts);
export const FinaleNews = lazily(async () => (await parts()).FinaleNews);
