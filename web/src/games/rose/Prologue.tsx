import { language } from "../../i18n/language";
import { useGame } from "../../pages/game-context";
import { Button } from "../../ui/Button";
import type { SharedView } from "./messages";
import { t } from "./words";

/** The book's first page. With a host's list there is nothing to choose between, so it offers to begin. */
export function Prologue({ shared, onBegin }: { shared: SharedView; onBegin(): void }) {
  const ownWords = shared.words;
  const { group } = useGame();
  return (
    <div class="rose-prologue">
      {group?.homework?.progress ?? <p>{t().onceUponATime}</p>}
      {ownWords === null ? (
        <p>
          {t().chooseFirst} {language.value !== "en" && t().inEnglish}
        </p>
      ) : (
        <Button kind="primary" icon="play" onClick={onBegin}>
          {(shared.mode === "spell" ? t().spelling : t()).begin(ownWords)}
        </Button>
      )}
    </div>
  );
}
