// Keeps a tap from doing what it was not meant for. This needs no page.
//
// A place that a frame gives a new meaning decides nothing for a second. And the second half of
// a double tap finds nothing that undoes or outruns the first.

/** @import { Control, Point } from "./types.js" */

const SETTLING = 1000;
const DOUBLE_TAP = 600;

/** @type {(control: Control, point: Point) => boolean} */
const covers = ({ box }, { x, y }) =>
  box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

/** @type {(a: Control, b: Control) => boolean} */
const isUnchanged = (a, b) =>
  a.meaning === b.meaning && Math.hypot(a.box.left - b.box.left, a.box.top - b.box.top) < 3;

export class Guard {
  /** The server's, by which tests and the demo shorten every wait. */
  timeScale = 1;
  /** @type {{control: Control, at: number}[]} What frames have lately taken from its place. */
  #gone = [];
  /** @type {{control: Control, at: number, held: boolean} | null} */
  #lastTap = null;
  #expecting = false;
  #now;

  /** @param {() => number} now In milliseconds. */
  constructor(now = () => performance.now()) {
    this.#now = now;
  }

  /**
   * A player who has made a move expects the next frame, and is aiming at nothing before it.
   * @param {boolean} expecting
   */
  expectFrame(expecting) {
    this.#expecting = expecting;
  }

  /**
   * @param {Control[]} before The controls that could be tapped before a frame was drawn.
   * @param {Control[]} after
   */
  noteFrame(before, after) {
    const changed = before.filter((old) => !after.some((control) => isUnchanged(old, control)));
    const gone = this.#expecting ? [] : changed.map((control) => ({ control, at: this.#now() }));
    this.#gone = [...this.#gone.filter(({ at }) => this.#isRecent(at, SETTLING)), ...gone];
    this.#expecting = false;
  }

  /**
   * Takes in a tap, and says why it must do nothing, if so.
   * @param {Control} control
   * @param {Point} point
   * @returns {"double" | "new" | null}
   */
  judge(control, point) {
    if (this.#isSecondHalf(control, point)) return "double";
    const held = control.decides && this.#isNew(control, point);
    this.#lastTap = { control, at: this.#now(), held };
    return held ? "new" : null;
  }

  /**
   * A control that still means the same may be tapped again, as a digit is.
   * @param {Control} control
   * @param {Point} point
   */
  #isSecondHalf(control, point) {
    if (!(this.#lastTap && this.#isRecent(this.#lastTap.at, DOUBLE_TAP))) return false;
    const { control: first, held } = this.#lastTap;
    if (first.meaning === control.meaning) return held;
    // The cards of a hand overlap, so a neighbour in the same box is another tap.
    const tookItsPlace = control.decides || control.dialog !== first.dialog;
    return control.node === first.node || (tookItsPlace && covers(first, point));
  }

  /**
   * A dialog is one that the player opened, so what it covers was not aimed at.
   * @param {Control} control
   * @param {Point} point
   */
  #isNew({ meaning, partOf, dialog }, point) {
    return this.#gone.some(
      ({ control: old, at }) =>
        this.#isRecent(at, SETTLING) &&
        covers(old, point) &&
        ![meaning, partOf].includes(old.meaning) &&
        (!dialog || dialog === old.dialog),
    );
  }

  /**
   * @param {number} time
   * @param {number} span
   */
  #isRecent(time, span) {
    return this.#now() < time + span * this.timeScale;
  }
}
