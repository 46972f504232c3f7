// The rooms must be in place before the pages start.
import "./local-backend";
import "../main";
import { render } from "preact";
import { Crashed } from "../pages/Trouble";
import { Announcer } from "../ui/Announcer";
import { Button } from "../ui/Button";
import { Frame } from "../ui/Frame";
import { Notice } from "../ui/Notice";
import { halted } from "./local-rooms";
import { t } from "./words";

function Halted() {
  const cause = halted.value;
  if (cause === null || cause === "crashed") return <Crashed />;
  const { title, text, action } = t()[cause];
  return (
    <Notice icon="alert" title={title} text={text}>
      <Button kind="primary" onClick={() => location.reload()}>
        {action}
      </Button>
    </Notice>
  );
}

halted.subscribe((cause) => {
  const root = document.getElementById("app");
  if (!cause || !root) return;
  render(
    <>
      <Announcer />
      <Frame>
        <Halted />
      </Frame>
    </>,
    root,
  );
});

// A browser offers no service worker to a plain http:// site, which then works only with a signal.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
