import { useEffect, useState } from "preact/hooks";
import { useGame } from "../../pages/game-context";
import { announce } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useLasting } from "../../ui/hooks";
import type { SeatView } from "./messages";
import { t } from "./words";

// The dialog opens over the keyboard, where a stray second tap would dismiss it unread.
const pauseMs = 700;
// A longer answer would push the dialog over the page, where it is spelt out anyway.
const longestRepeated = 50;

interface EndingProps {
  seat: SeatView;
  unlocked: boolean;
  nextLabel: string;
  onNext(): void;
  onRetry(): void;
}

/** Offers the next word. Render it from the end of one word until the next is asked for. */
export function Ending({ seat, unlocked, nextLabel, onNext, onRetry }: EndingProps) {
  const [declined, setDeclined] = useState(false);
  const open = useLasting(!declined, pauseMs);
  const { group } = useGame();
  // One time through the list is one time of the homework.
  const homework = seat.words_left === 0 ? group?.homework : undefined;
  const outcome = seat.phase === "won" ? "won" : "lost";
  const title = t().endings[seat.words_left === 0 && !seat.second_chance ? "list" : outcome];
  const answer = t().answerWas(seat.answer ?? "");
  const loss = (seat.answer ?? "").length > longestRepeated ? t().lost : answer;
  const gain = outcome === "won" ? t().gained(seat.points, seat.score) : "";
  const mayRetry = seat.missed_words > 0;
  const reward = unlocked ? t().unlocked : "";

  useEffect(() => {
    if (!open) return;
    announce(`${t()[outcome]} ${answer}. ${gain} ${reward}`.trim());
    // Where large text makes the page scroll, this brings the keyboard under the dialog.
    scrollTo(0, document.body.scrollHeight);
  }, [open]);

  if (!open) return null;
  return (
    <Dialog title={title} place="bottom" class="rose-ending" onClose={() => setDeclined(true)}>
      <p class="rose-moral">{reward || gain || loss}</p>
      {homework?.progress}
      <div class="row dialog-actions">
        {homework?.back ?? <Button onClick={() => setDeclined(true)}>{t().notNow}</Button>}
        {/* A third button pushes the dialog over a long word. Only homework has no other way on. */}
        {(!mayRetry || homework) && (
          <Button
            kind={homework?.isDone || mayRetry ? "plain" : "primary"}
            onClick={onNext}
            autofocus={!mayRetry}
          >
            {mayRetry ? t().missed.wholeList : nextLabel}
          </Button>
        )}
        {mayRetry && (
          <Button kind="primary" onClick={onRetry} autofocus>
            {t().missed.retryNow(seat.missed_words)}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
