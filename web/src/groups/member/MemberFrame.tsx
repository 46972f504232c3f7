import type { ComponentChildren } from "preact";
import { groupGame } from "../../connection/visits";
import parlour from "../../pages/home/parlour.svg";
import { Frame } from "../../ui/Frame";

interface MemberFrameProps {
  title?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The door and the parlour are in the same room of the house as the home page. */
export function MemberFrame({ title, tools, children }: MemberFrameProps) {
  return (
    <Frame class="home member-frame" game={groupGame} title={title} tools={tools}>
      {children}
    </Frame>
  );
}

/** The lamp-lit wall at the top of the page, with the page's heading on it. */
export function Hearth({ children }: { children: ComponentChildren }) {
  return (
    <div class="hearth">
      <div class="member-hearth">
        <div>{children}</div>
        <img src={parlour} alt="" width={640} height={400} />
      </div>
    </div>
  );
}
