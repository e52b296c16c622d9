// Decides when the app follows its player to another table: a rematch, or any other that is new.

/** @import { Elsewhere } from "./types.js" */

/** @param {Elsewhere} table A lobby that starts is new once more. */
const nameOf = ([key, started]) => `${key} ${started}`;

export class Following {
  /** @type {Elsewhere[] | undefined} */
  #known;
  /** @type {Elsewhere | undefined} */
  #next;
  /** @type {number | null} */
  #stay = null;

  /**
   * @param {Elsewhere[]} tables The player's other open tables, newest first.
   * @param {number | null} stay The calm seconds that must pass first. With null, they stay put.
   */
  note(tables, stay) {
    const known = (this.#known ?? tables).map(nameOf);
    const fresh = tables.find((table) => !known.includes(nameOf(table)));
    const next = fresh ?? tables.find(([key]) => key === this.#next?.[0]);
    [this.#known, this.#stay, this.#next] = [tables, stay, stay === null ? undefined : next];
  }

  /**
   * The key of the table to go to now, if any.
   * @param {number} calm Seconds in which nothing was touched, and nothing new was shown.
   * @param {boolean} isReading A drawer is open, which only a question elsewhere interrupts.
   */
  due(calm, isReading) {
    if (!this.#next || this.#stay === null || calm < this.#stay) return undefined;
    const [key, , awaited] = this.#next;
    return isReading && !awaited ? undefined : key;
  }
}
