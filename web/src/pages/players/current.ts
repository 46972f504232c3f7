import { tagOf, type Visit, visits } from "../../connection/visits";
import { currentAddress, navigate, route } from "../router";

// The player is kept in the history entry, so a reload changes nobody, and a code or a link names nobody.

const newcomer = "new";

const setPlayer = (player: string | null) => navigate(currentAddress().href, { replace: true, player });

export const playAs = (token: string) => setPlayer(tagOf(token));

/** Shows the join form. This device keeps the seats that it has. */
export const joinAsSomeoneElse = () => setPlayer(newcomer);

export const askWhoIsPlaying = () => setPlayer(null);

function visitsHere(code: string): Visit[] {
  const asGuest = route.value.query.has("guest");
  return visits.value.filter((visit) => visit.code === code && !(asGuest && visit.host));
}

/** The seats that this device has held in a room, the last used first. */
export const heldSeats = (code: string) => visitsHere(code).filter(({ name }) => name !== null);

/** Whose screen to show in a room: a visit's, a newcomer's join form, or the question of who is there. */
export function whoIsPlaying(code: string): Visit | "newcomer" | "unknown" {
  const { player } = route.value;
  const here = visitsHere(code);
  if (player === newcomer || here.length === 0) return "newcomer";
  const chosen = here.find(({ token }) => tagOf(token) === player);
  return chosen ?? here.find(({ name, solo }) => solo || name === null) ?? "unknown";
}
