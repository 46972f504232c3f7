import type { RoomView } from "../connection/messages";
import { remembered } from "../connection/storage";
import { roomAddress } from "./host-room";

/** Another of the server's addresses, when the host found that phones cannot reach the first. */
export const chosenAddress = remembered<string | null>("address", null, "sessionStorage");

export const linkAt = (address: string, code: string) => `${address.replace(/\/$/, "")}/${roomAddress(code)}`;

export const joinLink = ({ code, join_url }: RoomView) =>
  chosenAddress.value ? linkAt(chosenAddress.value, code) : join_url;

/** What to type into a phone to reach the box for a code. Browsers add the scheme themselves. */
export const addressToType = (link: string) => link.replace(/^https?:\/\//, "").replace(/\/(r\/\w+)?$/, "");
