// Shows frames one by one, each for long enough to be followed.

/** Seconds that the table may fall behind. A longer queue is shown faster. */
const MOST_BEHIND = 5;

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
    if (!this.#timer) this.#next();
  }

  /** The player has acted, so has seen enough of this frame. */
  hurry() {
    clearTimeout(this.#timer);
    this.#next();
  }

  #next() {
    this.#timer = null;
    const frame = this.#queue.shift();
    if (!frame) return;
    const behind = this.#queue.reduce((sum, { pause }) => sum + pause, 0);
    const seconds = frame.pause * this.#scale * Math.min(1, MOST_BEHIND / (behind || 1));
    this.#timer = setTimeout(() => this.#next(), 1000 * seconds);
    this.#show(frame, !this.#queue.length);
  }
}
