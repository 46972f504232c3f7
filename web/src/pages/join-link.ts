import type { RoomView } from "../connection/messages";
import { remembered } from "../connection/storage";
import { roomAddress } from "./host-room";

/** Another of the server's addresses, when the host found that phones cannot reach the first. */
export const chosenAddress = remembered<string | null>("address", null, "sessionStorage");

export const linkAt = (address: string, code: string) => `${address.replace(/\/$/, "")}/${roomAddress(code)}`;

/** The code to show people. A group's rooms are entered through the group. */
export const joinCode = ({ code, group }: RoomView) => group?.code ?? code;

export const joinLink = (info: RoomView) =>
  chosenAddress.value ? linkAt(chosenAddress.value, joinCode(info)) : info.join_url;

/** What to type into a phone to reach the box for a code. Browsers add the scheme themselves. */
export const addressToType = (link: string) => link.replace(/^https?:\/\//, "").replace(/\/(r\/\w+)?$/, "");
