import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/words";
import { announce } from "./Announcer";
import { Icon, type IconName } from "./Icon";

interface NoticeProps {
  icon: IconName;
  title: string;
  text: string;
  /** The way on from here. */
  children?: ComponentChildren;
}

/** A whole screen that says what happened and what to do next. */
export function Notice({ icon, title, text, children }: NoticeProps) {
  useEffect(() => announce(`${title}${title.endsWith("?") ? "" : "."} ${text}`), [title, text]);
  return (
    <section class="notice panel stack">
      <span class="notice-badge">
        <Icon name={icon} />
      </span>
      <h1>{title}</h1>
      <p class="soft">{text}</p>
      {children}
    </section>
  );
}

export function Waiting({ text }: { text?: string }) {
  return (
    <div class="waiting" role="status">
      <span class="waiting-cards">
        <i />
        <i />
        <i />
      </span>
      <p>{text ?? t().loading}</p>
    </div>
  );
}
