import type { ComponentProps } from "preact";
import { backend } from "../connection/backend";
import { LinkButton } from "../ui/Button";

/** Leads to a game's set-up for hosts, if other people could join. */
export function HostLink({
  path,
  ...props
}: { path: string } & Omit<ComponentProps<typeof LinkButton>, "href">) {
  return backend.isShared ? <LinkButton {...props} href={`${path}?host`} /> : null;
}
