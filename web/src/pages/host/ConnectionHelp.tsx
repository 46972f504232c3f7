import { useState } from "preact/hooks";
import { serverFacts } from "../../connection/api";
import type { RoomView } from "../../connection/messages";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/hooks";
import { addressToType, chosenAddress, joinCode, joinLink, linkAt } from "../join-link";
import { t } from "./words";

const isLoopback = (link: string) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);

export function OtherAddresses({ info }: { info: RoomView }) {
  const addresses = useLoaded(serverFacts, null).value?.addresses ?? [];
  if (addresses.length < 2) return null;
  return (
    <Choices
      label={t().help.addresses}
      options={addresses.map((address) => ({ value: address, label: addressToType(address) }))}
      value={addresses.find((address) => linkAt(address, joinCode(info)) === joinLink(info)) ?? null}
      onChange={(address) => {
        chosenAddress.value = address;
      }}
    />
  );
}

export function ConnectionHelp({ info }: { info: RoomView }) {
  const words = t().help;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="help" onClick={() => setOpen(true)}>
        {words.title}
      </Button>
      {open && (
        <Dialog title={words.title} wide onClose={() => setOpen(false)}>
          {isLoopback(joinLink(info)) && <p class="callout">{words.loopback}</p>}
          <ol class="steps stack">
            {words.steps.map(([step, how]) => (
              <li key={step}>
                <p>
                  <strong>{step}</strong> {how}
                </p>
              </li>
            ))}
          </ol>
          <OtherAddresses info={info} />
        </Dialog>
      )}
    </>
  );
}
