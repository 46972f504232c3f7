import { Frame } from "../../ui/Frame";
import { lazily } from "../../ui/lazily";
import { t } from "../home/words";

const WhatIsKept = lazily(async () => (await import("./page")).WhatIsKept);

export function Privacy() {
  return (
    <Frame title={t().privacy}>
      <article class="privacy column stack">
        <h1>{t().privacy}</h1>
        <WhatIsKept />
      </article>
    </Frame>
  );
}
