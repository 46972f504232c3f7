import { render } from "preact";
import { sendLeftovers } from "./connection/connections";
import { watchTyping } from "./connection/password";
import { language } from "./i18n/language";
import { App } from "./pages/App";
import { followLinks } from "./pages/router";
import { ignoreSecondTaps } from "./ui/double-tap";
import { keepFocus } from "./ui/focus";
import { markPresses } from "./ui/pressed";

language.subscribe((tag) => {
  document.documentElement.lang = tag;
});
followLinks();
ignoreSecondTaps();
markPresses();
keepFocus();
watchTyping();
sendLeftovers();
render(<App />, document.getElementById("app") ?? document.body);
