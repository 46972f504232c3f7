import { roomPath } from "./backend";
import { mayPass, problemOf, type RequestOptions, request } from "./http";
import { endsVisit, type Link, type LinkOwner, type View } from "./link";
import type { Reply } from "./messages";
import { type Numbered, refusal } from "./outbox";

// The server holds a poll for 25 s.
const pollTimeoutMs = 32_000;

/** For networks that let no socket through: views by long poll, and one POST at a time. */
export class PollLink implements Link {
  private readonly closed = new AbortController();
  private version = -1;
  private sending = false;

  constructor(private readonly owner: LinkOwner) {
    this.run(async () => {
      await this.fetchView();
      while (!this.closed.signal.aborted)
        await this.fetchView(`?after=${this.version}&follow=1`, pollTimeoutMs);
    });
  }

  flush() {
    const [next] = this.owner.outbox.unanswered();
    if (!next || this.sending || this.closed.signal.aborted) return;
    this.sending = true;
    this.run(async () => {
      const reply = await this.post(next);
      this.owner.outbox.answer(reply);
      // A poll does not wake for a command that changed nothing this player sees.
      if ((reply.version ?? -1) > this.version) this.check();
      this.sending = false;
      this.flush();
    });
  }

  check() {
    this.run(() => this.fetchView());
  }

  close() {
    this.closed.abort();
  }

  private run(work: () => Promise<void>) {
    work().catch((error) => {
      if (this.closed.signal.aborted) return;
      this.close();
      this.owner.onLost(this, problemOf(error));
    });
  }

  private request<T>(method: string, path: string, options: RequestOptions): Promise<T> {
    const { code, token } = this.owner;
    return request<T>(method, roomPath(code, path), { ...options, token, signal: this.closed.signal });
  }

  private async post(command: Numbered): Promise<Reply> {
    try {
      return await this.request<Reply>("POST", "/commands", { json: command });
    } catch (failure) {
      const error = problemOf(failure);
      if (mayPass(error) || endsVisit(error)) throw failure;
      return refusal(error, command.n);
    }
  }

  private async fetchView(query = "", timeoutMs?: number) {
    const askedAt = Date.now();
    const view = await this.request<View>("GET", `/view${query}`, { timeoutMs });
    // Answers to two requests can cross.
    if (view.version < this.version || this.closed.signal.aborted) return;
    this.version = view.version;
    this.owner.clock.learn(view.now, askedAt);
    this.owner.onView(this, view);
  }
}
