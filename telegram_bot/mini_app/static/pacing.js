// Shows frames one by one, each for long enough to be followed.

/** Seconds that the table may fall behind. A longer queue is shown faster. */
const MOST_BEHIND = { usual: 5, urgent: 0.3 };

export class Pacer {
  #queue = [];
  #timer = null;
  #scale = 1;
  #show;

  /** `show` is given each frame, and whether it is the latest. */
  constructor(show) {
    this.#show = show;
  }

  add(frames, scale) {
    this.#queue.push(...frames);
    this.#scale = scale;
    if (!this.#timer || frames.at(-1)?.urgent) this.hurry();
  }

  /** Goes on to the next frame now. */
  hurry() {
    clearTimeout(this.#timer);
    this.#next();
  }

  #next() {
    this.#timer = null;
    const frame = this.#queue.shift();
    if (!frame) return;
    const behind = this.#queue.reduce((sum, { pause }) => sum + pause, 0);
    const most = MOST_BEHIND[this.#queue.at(-1)?.urgent ? "urgent" : "usual"];
    const seconds = frame.pause * this.#scale * Math.min(1, most / (behind || 1));
    this.#timer = setTimeout(() => this.#next(), 1000 * seconds);
    this.#show(frame, !this.#queue.length);
  }
}
