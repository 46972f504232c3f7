import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { memberOf } from "../../connection/group-visits";
import type { Visit } from "../../connection/visits";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { signOut, unsentMoves } from "./session";
import { t } from "./words";

const handOverIcon =
  "M9 4.5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 4.5zM3 19.5c.4-5 5-6.5 9-4.6M15 17h7M19 13.5l3.5 3.5-3.5 3.5";

/** Tells the styles that the top bar stays on screen, and whether the page has been scrolled under it. */
function pinBar() {
  const { dataset } = document.documentElement;
  const mark = () => {
    dataset.bar = scrollY > 0 ? "over-page" : "at-top";
  };
  mark();
  addEventListener("scroll", mark);
  return () => {
    removeEventListener("scroll", mark);
    delete dataset.bar;
  };
}

/** Signs out as soon as the member's last moves have arrived. */
function Leaving({ member, onStay }: { member: Visit; onStay(): void }) {
  const words = t().next;
  const unsent = unsentMoves(member);
  useEffect(() => {
    if (unsent === 0) signOut(member);
  }, [unsent]);
  if (unsent === 0) return null;
  return (
    <Confirm
      title={words.unsentTitle}
      yes={words.anyway}
      no={words.stay}
      danger
      onYes={() => signOut(member)}
      onClose={onStay}
    >
      <p>{words.unsent(unsent, member.name ?? "")}</p>
    </Confirm>
  );
}

interface NextPlayerProps {
  code: string;
  /** Without a register, a guest who signs out needs the host to get back in. */
  asksFirst?: boolean;
}

/** Says who is playing, and hands the device to someone else. */
export function NextPlayer({ code, asksFirst }: NextPlayerProps) {
  const words = t().next;
  const [step, setStep] = useState<"playing" | "asking" | "leaving">("playing");
  useLayoutEffect(pinBar, []);
  const member = memberOf(code);
  if (!member) return null;
  const stay = () => setStep("playing");
  return (
    <>
      <Button
        class="next-player"
        icon={handOverIcon}
        onClick={() => setStep(asksFirst ? "asking" : "leaving")}
      >
        <span>
          <bdi data-excerpt>{member.name}</bdi> <small>{words.button}</small>
        </span>
      </Button>
      {step === "asking" && (
        <Confirm
          title={words.askTitle}
          yes={words.button}
          no={words.stay}
          onYes={() => setStep("leaving")}
          onClose={stay}
        >
          <p>{words.ask(member.name ?? "")}</p>
        </Confirm>
      )}
      {step === "leaving" && <Leaving member={member} onStay={stay} />}
    </>
  );
}
