/** The server's clock, as well as this page can know it. */
export class ServerClock {
  private least = -Infinity;
  private most = Infinity;

  constructor(private readonly localTime = () => Date.now()) {}

  /**
   * The server read `now` at some time between `askedAt` and this moment, which bounds how far ahead it is.
   * Each answer narrows the bounds; one that contradicts them means that a clock was set.
   */
  learn(now: number, askedAt: number) {
    const least = now - this.localTime();
    const most = now - askedAt;
    const agrees = least <= this.most && most >= this.least;
    this.least = agrees ? Math.max(this.least, least) : least;
    this.most = agrees ? Math.min(this.most, most) : most;
  }

  now(): number {
    return this.localTime() + (Number.isFinite(this.least) ? (this.least + this.most) / 2 : 0);
  }
}
