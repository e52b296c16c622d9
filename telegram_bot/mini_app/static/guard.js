// Keeps a tap from making a move that it was not meant for.

/** @typedef {Pick<HTMLButtonElement, "dataset" | "value" | "disabled">} Button */

/** A button that has only just taken on its meaning ignores a tap: that was for the one before. */
const SETTLING = 300;
/** A tap may put another button under the thumb, so nothing is decided for this long after it. */
const DOUBLE_TAP = 600;

/** @param {Button} button */
const meaningOf = ({ dataset, value, disabled }) =>
  disabled ? "" : `${dataset.prompt} ${dataset.move} ${dataset.preset} ${value}`;

/** @param {Button} button */
const decides = ({ dataset }) =>
  ["move", "preset", "append"].some((name) => name in dataset) || dataset.tap === "dismiss";

export class Guard {
  /** The server's, by which tests and the demo shorten every wait. */
  timeScale = 1;
  /** @type {WeakMap<Button, {meaning: string, since: number}>} */
  #seen = new WeakMap();
  #tappedAt = -Infinity;
  #now;

  /** @param {() => number} now In milliseconds. */
  constructor(now = () => performance.now()) {
    this.#now = now;
  }

  /** @param {Button[]} buttons Those that a frame has just drawn. */
  noteButtons(buttons) {
    for (const button of buttons) {
      const meaning = meaningOf(button);
      if (this.#seen.get(button)?.meaning === meaning) continue;
      this.#seen.set(button, { meaning, since: this.#now() });
    }
  }

  noteTap() {
    this.#tappedAt = this.#now();
  }

  isSecondTap() {
    return this.#isRecent(this.#tappedAt, DOUBLE_TAP);
  }

  /** @param {Button} button */
  allows(button) {
    if (this.isSecondTap() && decides(button)) return false;
    const noted = this.#seen.get(button);
    // A meaning that came from the player's own selection was not noted, and needs no time.
    return noted?.meaning !== meaningOf(button) || !this.#isRecent(noted.since, SETTLING);
  }

  /**
   * @param {number} time
   * @param {number} span
   */
  #isRecent(time, span) {
    return this.#now() < time + span * this.timeScale;
  }
}
