import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { switchLanguage } from "../i18n/catalogue";
import { language } from "../i18n/language";
import { t } from "../i18n/words";
import { toast } from "./Announcer";
import { Button, IconButton } from "./Button";
import { classes } from "./classes";
import logo from "./logo.svg";
import { soundOn, toggleSound } from "./sound";

export function SoundSwitch() {
  const icon = soundOn.value ? "sound" : "muted";
  return (
    <IconButton icon={icon} label={t().frame.sound} aria-pressed={soundOn.value} onClick={toggleSound} />
  );
}

function LanguageSwitch() {
  const other = language.value === "en" ? "fr" : "en";
  const shown = other.toUpperCase();
  // Someone who steers by voice says what they see, so the name includes it.
  const name = `${t().frame.otherLanguage} (${shown})`;
  const choose = () => switchLanguage(other).catch(() => toast(t().problems.offline));
  return (
    <Button kind="quiet" class="button-round" lang={other} aria-label={name} title={name} onClick={choose}>
      {shown}
    </Button>
  );
}

function HomeLink() {
  return (
    <a class="bar-home" href="./" aria-label={t().frame.home}>
      <img src={logo} alt="" width={34} height={34} />
      <span>Parlour</span>
    </a>
  );
}

interface FrameProps {
  class?: string;
  title?: string;
  /** Whose palette to use. */
  game?: string;
  /** Takes the place of the link to the home page. */
  lead?: ComponentChildren;
  tools?: ComponentChildren;
  backdrop?: ComponentChildren;
  children: ComponentChildren;
}

/** The top bar and the main area that every screen has. */
export function Frame({ class: own, title, game = "", lead, tools, backdrop, children }: FrameProps) {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Parlour` : "Parlour";
    document.documentElement.dataset.game = game;
  }, [title, game]);

  return (
    <div class={classes("frame", own)}>
      {backdrop && (
        <div class="backdrop" aria-hidden="true">
          {backdrop}
        </div>
      )}
      <header class="bar">
        {lead ?? <HomeLink />}
        {tools}
        <LanguageSwitch />
      </header>
      <main tabIndex={-1}>{children}</main>
    </div>
  );
}
