import type { ComponentChildren } from "preact";
import type { TableProps } from "./props";

/** A screen's heading. A projector has its own first one already. */
export function Title({ room, children }: Pick<TableProps, "room"> & { children: ComponentChildren }) {
  const Heading = room.you.value.seat === null ? "h2" : "h1";
  return <Heading class="mind-title">{children}</Heading>;
}
