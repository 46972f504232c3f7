import { LinkButton } from "../../ui/Button";
import { t } from "./words";

const boardIcon = "M4 4h16v11H4zM8 20l2-5M16 20l-2-5M8 8h8M8 11.5h4";
const balloonIcon = "M12 3a6 6 0 0 0-6 6c0 4 3.5 7 6 7s6-3 6-7a6 6 0 0 0-6-6zM12 16c-2 2 2 3 0 5.5";

export function GroupLinks() {
  return (
    <>
      <p class="soft">{t().groups.lead}</p>
      <LinkButton icon={boardIcon} href="class">
        {t().groups.class.title}
      </LinkButton>
      <LinkButton icon={balloonIcon} href="party">
        {t().groups.party.title}
      </LinkButton>
    </>
  );
}
