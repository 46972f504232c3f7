import { render } from "preact";
import { sendLeftovers } from "./connection/connections";
import { watchTyping } from "./connection/password";
import { firstWords } from "./i18n/catalogue";
import { language } from "./i18n/language";
import { App } from "./pages/App";
import { followLinks } from "./pages/router";
import { ignoreSecondTaps } from "./ui/double-tap";
import { keepFocus } from "./ui/focus";
import { markPresses } from "./ui/pressed";
// Most games use these, and as files of their own they would be smaller than their headers.
import "./games/game";
import "./pages/SoloRoom";
import "./ui/confetti";
import "./ui/Select";

language.subscribe((tag) => {
  document.documentElement.lang = tag;
});

/** Settles once the first screen is drawn, which cannot be before its words have come. */
export const started = firstWords().then(() => {
  followLinks();
  ignoreSecondTaps();
  markPresses();
  keepFocus();
  watchTyping();
  sendLeftovers();
  render(<App />, document.getElementById("app") ?? document.body);
});
