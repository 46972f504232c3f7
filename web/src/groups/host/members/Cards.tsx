import { explain } from "../../../i18n/problems";
import { addressToType, joinLink } from "../../../pages/join-link";
import { route } from "../../../pages/router";
import { Button, LinkButton } from "../../../ui/Button";
import { Alert } from "../../../ui/Field";
import { useLoaded } from "../../../ui/hooks";
import { Waiting } from "../../../ui/Notice";
import { byName } from "../../by-name";
import { Picture } from "../../Pictures";
import type { Card } from "../../routes/messages";
import { type GroupProps, tabAddress } from "../group";
import { NetworkNote } from "../NetworkNote";
import { Empty, Heading } from "../parts";
import { issueCards } from "../requests";
import { useQrCodes } from "../use-qr-codes";
import { t } from "../words";

const cardsToAPage = 8;
const longName = 24;

function PrintedCard({ room, shared, card, qr }: GroupProps & { card: Card; qr?: string }) {
  const words = t().cards;
  return (
    <li class="host-card">
      <div>
        <p class="host-card-group" dir="auto">
          {shared.title}
        </p>
        <h3 dir="auto" data-long={card.name.length > longName}>
          {card.name}
        </h3>
      </div>
      {card.pictures && (
        <ol class="host-card-pictures">
          {card.pictures.map((index) => (
            <li key={index}>
              <Picture index={index} />
            </li>
          ))}
        </ol>
      )}
      <img src={qr} alt={words.qr(card.name)} width={120} height={120} />
      <p class="host-card-way">
        {words.scan} <strong>{addressToType(joinLink(room.info.value))}</strong> · {t().code}{" "}
        <strong translate={false}>{room.code}</strong>
      </p>
    </li>
  );
}

/** Everyone's cards, or with `seat` in the address, one member's. */
export function Cards(props: GroupProps) {
  const { room, host } = props;
  const words = t().cards;
  const only = route.value.query.get("seat");
  const register = JSON.stringify(host.seats.map(({ name, removed, freed }) => [name, removed, freed]));
  const issued = useLoaded(() => issueCards(room), register);
  const cards = byName(issued.value?.cards ?? []).filter(
    ({ seat }) => only === null || String(seat) === only,
  );
  const linkOf = ({ token }: Card) => `${joinLink(room.info.value)}#member=${token}`;
  const { pictures, problem = issued.problem } = useQrCodes(cards.map(linkOf));
  const isReady = issued.value && pictures;

  return (
    <>
      <div class="stack screen-only">
        <Heading title={words.title}>
          <LinkButton kind="quiet" icon="back" href={tabAddress(room.code, "members")}>
            {words.back}
          </LinkButton>
          <Button
            kind="primary"
            icon="print"
            disabled={!isReady || cards.length === 0}
            onClick={() => print()}
          >
            {words.print}
          </Button>
        </Heading>
        <p>
          {isReady && words.pages(cards.length, Math.ceil(cards.length / cardsToAPage))} {words.secret}
        </p>
        <NetworkNote room={room} about="cards" />
        <Alert>{problem && explain(problem)}</Alert>
        {!isReady && <Waiting text={words.drawing} />}
        {isReady && cards.length === 0 && <Empty icon="people" text={words.none} />}
      </div>
      {isReady && (
        <ul class="host-cards">
          {cards.map((card) => (
            <PrintedCard key={card.seat} {...props} card={card} qr={pictures.get(linkOf(card))} />
          ))}
        </ul>
      )}
    </>
  );
}
