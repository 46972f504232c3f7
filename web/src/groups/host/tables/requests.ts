import { roomPath } from "../../../connection/backend";
import { forgetRoomToken } from "../../../connection/group-visits";
import { problemOf, request, retried } from "../../../connection/http";
import type { Room } from "../../../connection/room";
import { enter } from "../../GroupRoom";
import type { Messages } from "../../messages";

// A browser that has fallen back to long polling has only six connections, so tables are asked in
// turn, a few at a time, and none is kept open.
const atOnce = 3;

/** The host's way to every table of one activity. */
export class Tables {
  private readonly tokens = new Map<string, string>();

  constructor(
    private readonly group: Room<Messages>,
    private readonly game: string,
    readonly codes: string[],
  ) {}

  /** Each table's `shared` view, or `null` if it has been deleted. */
  look(): Promise<unknown[]> {
    return this.each(this.codes, async (code) => {
      const view = await this.ask<{ shared: unknown }>(code, "GET", "/view").catch(unless("no_room"));
      return view?.shared ?? null;
    });
  }

  /** A table whose players have just started it themselves is left to play. */
  async start(codes: string[]) {
    const start = (code: string) => this.ask(code, "POST", "/commands", { type: "start" });
    await this.each(codes, (code) => retried(() => start(code)).catch(unless("already_started")));
  }

  private async each<T>(codes: string[], work: (code: string) => Promise<T>): Promise<T[]> {
    const done: T[] = [];
    for (let at = 0; at < codes.length; at += atOnce) {
      done.push(...(await Promise.all(codes.slice(at, at + atOnce).map(work))));
    }
    return done;
  }

  private async ask<T>(code: string, method: string, path: string, json?: object): Promise<T> {
    const { group, game, tokens } = this;
    const token = tokens.get(code) ?? (await enter({ group, game, code })).token;
    tokens.set(code, token);
    return request<T>(method, roomPath(code, path), { token, json }).catch((error) => {
      if (problemOf(error).code === "bad_token") {
        tokens.delete(code);
        forgetRoomToken(group.token, token);
      }
      throw error;
    });
  }
}

const unless = (code: string) => (error: unknown) => {
  if (problemOf(error).code !== code) throw error;
  return null;
};
