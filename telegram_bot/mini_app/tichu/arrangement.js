// The order in which a player holds their cards, and the groups that they have set apart.

/** @import { Arranged, Card } from "./types.js" */

/** @type {((a: Card, b: Card) => number)[]} */
const SORTS = [
  (a, b) => a.place - b.place,
  (a, b) => b.place - a.place,
  (a, b) => (a.suit ?? 4) - (b.suit ?? 4) || a.place - b.place,
];

export class Arrangement {
  /** @type {Map<string, Card>} */
  #cards = new Map();

  /** @param {Arranged} state */
  constructor(state) {
    this.state = state;
  }

  get order() {
    return this.state.order;
  }

  /** @param {string} id */
  groupOf(id) {
    return this.state.groups[id] ?? 0;
  }

  /**
   * Which group the card is in, counting from 0 along the hand; -1 if it is in none.
   * @param {string} id
   */
  placeOfGroup(id) {
    const groups = new Set(this.order.map((card) => this.groupOf(card)).filter(Boolean));
    return [...groups].indexOf(this.groupOf(id));
  }

  clear() {
    Object.assign(this.state, { order: [], groups: {} });
  }

  /**
   * Follows the hand: cards that have gone leave, and new ones go where the sort puts them.
   * @param {Map<string, Card>} cards
   */
  hold(cards) {
    this.#cards = cards;
    const { state } = this;
    state.order = state.order.filter((id) => cards.has(id));
    for (const id of cards.keys()) {
      if (state.order.includes(id)) continue;
      delete state.groups[id];
      const next = state.order.findIndex(
        (other) => !this.groupOf(other) && this.#compare(id, other) < 0,
      );
      state.order.splice(next < 0 ? state.order.length : next, 0, id);
    }
  }

  /** Tidies within each group. A hand that is tidy already goes on to the next kind of sort. */
  sort() {
    const before = this.order.join();
    this.#tidy();
    if (this.order.join() !== before) return;
    this.state.sort = (this.state.sort + 1) % SORTS.length;
    this.#tidy();
  }

  /**
   * Sets these cards apart. If they are a group already it is undone, and with no cards all are.
   * @param {string[]} ids
   */
  group(ids) {
    const { state } = this;
    const first = this.groupOf(ids[0]);
    const whole =
      first && this.order.every((id) => ids.includes(id) === (this.groupOf(id) === first));
    if (!ids.length || whole) {
      const loosened = (/** @type {string} */ id) =>
        ids.length ? ids.includes(id) : this.groupOf(id);
      state.order = this.order.filter((id) => !loosened(id));
      return this.hold(this.#cards);
    }
    const number = Math.max(0, ...this.order.map((id) => this.groupOf(id))) + 1;
    for (const id of ids) state.groups[id] = number;
    state.order.sort((a, b) => Number(ids.includes(b)) - Number(ids.includes(a)));
  }

  /**
   * Puts a card in another's place and group. At a group's edge, it first only changes group.
   * @param {string} id
   * @param {string} to
   */
  move(id, to) {
    const [from, place] = [id, to].map((card) => this.order.indexOf(card));
    const crossing = Math.abs(from - place) === 1 && this.groupOf(id) !== this.groupOf(to);
    this.state.groups[id] = this.groupOf(to);
    if (!crossing) this.order.splice(place, 0, ...this.order.splice(from, 1));
  }

  #tidy() {
    const groups = this.order.map((id) => this.groupOf(id));
    const position = (/** @type {string} */ id) => groups.indexOf(this.groupOf(id));
    this.order.sort((a, b) => position(a) - position(b) || this.#compare(a, b));
  }

  /**
   * @param {string} a
   * @param {string} b
   */
  #compare(a, b) {
    const [first, second] = [this.#cards.get(a), this.#cards.get(b)];
    return first && second ? SORTS[this.state.sort](first, second) : 0;
  }
}
