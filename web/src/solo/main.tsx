// The rooms must be in place before the pages start.
import "./local-backend";
import { render } from "preact";
import { started } from "../main";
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

halted.subscribe(async (cause) => {
  const root = document.getElementById("app");
  if (!cause || !root) return;
  await started;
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
