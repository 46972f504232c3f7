import type { ComponentChildren } from "preact";
import { toast } from "../../ui/Announcer";
import { Icon } from "../../ui/Icon";
import type { CategoryOffer } from "./messages";
import { t } from "./words";

interface CategoriesProps {
  offers: CategoryOffer[];
  chosen: string | null;
  /** A word is under way. */
  frozen: boolean;
  /** The name of the button that ends that word. */
  giveUpLabel: string;
  nameOf(id: string): string;
  /** Written after the name of a host's list. */
  progress: string | null;
  onChoose(id: string): void;
  /** More buttons for the shelf. */
  children?: ComponentChildren;
}

export function Categories({
  offers,
  chosen,
  frozen,
  giveUpLabel,
  nameOf,
  progress,
  onChoose,
  children,
}: CategoriesProps) {
  function press({ id, locked }: CategoryOffer) {
    if (locked) toast(t().problems.category_locked);
    else if (frozen) toast(t().finishFirst(giveUpLabel));
    else onChoose(id);
  }
  const buttons = (locked: boolean) =>
    offers
      .filter((offer) => offer.locked === locked)
      .map((offer) => (
        <button
          type="button"
          class="rose-category"
          key={offer.id}
          aria-pressed={offer.id === chosen}
          aria-disabled={locked || frozen}
          onClick={() => press(offer)}
        >
          {nameOf(offer.id)}
          {progress && ` · ${progress}`}
        </button>
      ));

  return (
    <fieldset class="rose-categories" aria-label={t().categoriesLabel}>
      <div class="rose-shelf">
        {buttons(false)}
        {children}
      </div>
      {offers.some(({ locked }) => locked) && (
        <fieldset class="rose-locked">
          <legend>
            <Icon name="lock" /> {t().toUnlock}
          </legend>
          <div class="rose-shelf">{buttons(true)}</div>
        </fieldset>
      )}
    </fieldset>
  );
}
