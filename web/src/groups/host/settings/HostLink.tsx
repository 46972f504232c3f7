import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../../../i18n/problems";
import { t as rooms } from "../../../pages/host/words";
import { joinLink } from "../../../pages/join-link";
import { Button, LinkButton } from "../../../ui/Button";
import { CopyField } from "../../../ui/CopyField";
import { Alert } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { type GroupProps, tabAddress, wordsFor } from "../group";
import { useQrCodes } from "../use-qr-codes";
import { t } from "../words";

/** The link is on the screen only when asked for, but always on paper. */
export function HostLink({ room, shared, children }: GroupProps & { children?: ComponentChildren }) {
  const words = t().link;
  const [isShown, setShown] = useState(false);
  const link = `${joinLink(room.info.value)}#host=${room.token}`;
  const { pictures, problem } = useQrCodes([link]);
  const qr = pictures && (
    <img class="host-link-qr" src={pictures.get(link)} alt={words.qr} width={180} height={180} />
  );
  return (
    <section class="panel stack">
      <h2>{words.title}</h2>
      <p>{wordsFor(shared).linkOpens}</p>
      <p class="soft">{words.warning}</p>
      <div class="row screen-only">
        <Button icon="eye" onClick={() => setShown(!isShown)}>
          {isShown ? rooms().devices.hide : words.show}
        </Button>
        <Button icon="print" busy={!pictures} onClick={() => print()}>
          {words.print}
        </Button>
        {children}
      </div>
      <Alert>{problem && explain(problem)}</Alert>
      {isShown && (
        <div class="stack screen-only">
          <CopyField label={words.label} value={link} />
          {qr}
        </div>
      )}
      <div class="paper-only host-link-sheet">
        <h3 dir="auto">{shared.title}</h3>
        {qr}
        <p>{link}</p>
        <p>{words.lost}</p>
      </div>
    </section>
  );
}

/** What a host sees first of a new group, and after asking for a new link. */
export function KeepLink(props: GroupProps) {
  const { room, shared, host } = props;
  return (
    <div class="stack host-narrow host-welcome">
      <span class="notice-badge screen-only">
        <Icon name="key" />
      </span>
      <HostLink {...props} />
      <div class="row screen-only">
        <LinkButton kind="primary" big icon="next" href={tabAddress(room.code, "today")}>
          {wordsFor(shared).enter}
        </LinkButton>
        {shared.has_register && host.seats.length > 0 && (
          <LinkButton big icon="print" href={tabAddress(room.code, "cards")}>
            {t().cards.title}
          </LinkButton>
        )}
      </div>
    </div>
  );
}
