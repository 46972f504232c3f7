import type { ComponentChildren } from "preact";
import { groupGame } from "../connection/visits";
import { Frame } from "../ui/Frame";
import { Waiting } from "../ui/Notice";
import { Crashed } from "./Trouble";
import { usePage } from "./use-page";

const load = () => import("../groups/page");

/** Loads what `groups/page.tsx` exports, and the groups' styles. Someone who only plays never fetches them. */
export function GroupPages({ show }: { show(pages: Awaited<ReturnType<typeof load>>): ComponentChildren }) {
  const pages = usePage(groupGame, load);
  if (typeof pages === "object") return <>{show(pages)}</>;
  return <Frame>{pages === "failed" ? <Crashed /> : <Waiting />}</Frame>;
}
