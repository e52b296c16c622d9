// Shows frames one by one, each for long enough to be followed.

/** @import { Frame } from "./types.js" */

/** Seconds that the table may fall behind. A longer queue is shown faster. */
const MOST_BEHIND = { usual: 5, urgent: 0.3 };

export class Pacer {
  /** @type {Frame[]} */
  #queue = [];
  /** @type {number | undefined} */
  #timer;
  #scale = 1;
  #show;

  /** @param {(frame: Frame, isLatest: boolean) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /**
   * @param {Frame[]} frames
   * @param {number} scale
   */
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
    this.#timer = undefined;
    const frame = this.#queue.shift();
    if (!frame) return;
    const behind = this.#queue.reduce((sum, { pause }) => sum + pause, 0);
    const most = MOST_BEHIND[this.#queue.at(-1)?.urgent ? "urgent" : "usual"];
    const seconds = frame.pause * this.#scale * Math.min(1, most / (behind || 1));
    this.#timer = setTimeout(() => this.#next(), 1000 * seconds);
    this.#show(frame, !this.#queue.length);
  }
}
