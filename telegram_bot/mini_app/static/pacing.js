// Shows frames one by one, each for long enough to be followed.

/** @import { Frame } from "./types.js" */

/** Seconds that the table may fall behind. A longer queue is shown faster. */
const MOST_BEHIND = { usual: 5, urgent: 0.3 };
/** Seconds for which a move that comes alone waits for the one before, at most. */
const GLANCE = 0.3;
/** A pause this long has something to be read, and is never cut to a glance. */
const LONG = 1.5;

export class Pacer {
  /** @type {Frame[]} */
  #queue = [];
  /** @type {number | undefined} */
  #timer;
  /** @type {number | undefined} It runs during the first moments of a short pause. */
  #glancing;
  /** The frame on the screen was the latest when it was shown, and its pause may be cut. */
  #mayCut = false;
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
    else this.#cutPause();
  }

  /** Goes on to the next frame now. */
  hurry() {
    clearTimeout(this.#timer);
    this.#next();
  }

  #cutPause() {
    if (this.#mayCut && !this.#glancing && this.#queue.length) this.hurry();
  }

  #next() {
    clearTimeout(this.#glancing);
    this.#timer = undefined;
    const frame = this.#queue.shift();
    if (!frame) return;
    const behind = this.#queue.reduce((sum, { pause }) => sum + pause, 0);
    const most = MOST_BEHIND[this.#queue.at(-1)?.urgent ? "urgent" : "usual"];
    const seconds = frame.pause * this.#scale * Math.min(1, most / (behind || 1));
    this.#timer = setTimeout(() => this.#next(), 1000 * seconds);
    this.#mayCut = !this.#queue.length && frame.pause < LONG;
    this.#glancing = setTimeout(
      () => {
        this.#glancing = undefined;
        // Several have come in that time, so they are paced like any queue.
        this.#mayCut &&= this.#queue.length < 2;
        this.#cutPause();
      },
      1000 * GLANCE * this.#scale,
    );
    this.#show(frame, !this.#queue.length);
  }
}
