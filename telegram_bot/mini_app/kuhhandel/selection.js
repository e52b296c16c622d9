// What a player has chosen in Kuhhandel, and the move that it makes. This needs no page.

/** @import { Choice, Frame } from "../static/types.js" */
/** @import { Data, State } from "./types.js" */

const LONGEST_BID = 4;

/** @type {(cards: number[], value: number) => number} */
const count = (cards, value) => cards.filter((card) => card === value).length;

export class Selection {
  /** @type {number[]} */
  #money = [];
  /** @type {string[]} */
  #ifEmpty = [];

  /** @param {Partial<State>} saved */
  constructor(saved = {}) {
    /** @type {State} */
    this.state = { prompt: null, picked: [], challenge: "", amount: 0, ...saved };
  }

  /**
   * Takes in a frame. A new prompt begins a new selection.
   * @param {string} prompt
   * @param {Data} data
   */
  follow(prompt, { money, suggested, empty }) {
    this.#money = money;
    this.#ifEmpty = empty;
    if (this.state.prompt === prompt) return;
    this.state = { prompt, picked: [...suggested], challenge: "", amount: 0 };
  }

  get total() {
    return this.state.picked.reduce((sum, value) => sum + value, 0);
  }

  /** @param {number} value */
  countPicked(value) {
    return count(this.state.picked, value);
  }

  /** @param {number} value */
  countLeft(value) {
    return count(this.#money, value) - this.countPicked(value);
  }

  /** @param {number} value */
  pick(value) {
    if (this.countLeft(value) > 0) this.state.picked.push(value);
  }

  /** @param {number} value */
  unpick(value) {
    const { picked } = this.state;
    if (picked.includes(value)) picked.splice(picked.indexOf(value), 1);
  }

  clear() {
    this.state.picked = [];
  }

  /** @param {string} challenge */
  toggleChallenge(challenge) {
    this.state.challenge = this.state.challenge === challenge ? "" : challenge;
  }

  /** @param {string} digits With none, the last digit is erased. */
  type(digits) {
    const { amount } = this.state;
    const text = digits ? `${amount || ""}${digits}` : String(amount).slice(0, -1);
    if (text.length <= LONGEST_BID) this.state.amount = Number(text);
  }

  /** @param {string[]} move Its words, without the seat. */
  select([verb, ...words]) {
    if (verb === "trade") this.state.challenge = words.splice(0, 2).join(" ");
    if (verb === "bid") this.state.amount = Number(words[0]);
    else this.state.picked = words.map(Number);
  }

  sent() {
    this.state.amount = 0;
  }

  /**
   * The move that hands over the picked cards, if they are enough for it.
   * @param {number} seat
   * @param {string} verb
   * @param {number} owed
   * @returns {Choice | null}
   */
  handOver(seat, verb, owed) {
    const { picked, challenge } = this.state;
    if (this.total < owed || (verb === "trade" && !challenge)) return null;
    const words = [seat, verb, ...(challenge ? [challenge] : []), ...picked];
    return { move: words.join(" "), dialogs: picked.length ? [] : this.#ifEmpty };
  }

  /**
   * Why the typed bid is not allowed, if it is not.
   * @param {Data["bids"]} bids
   */
  faultOf({ least, most, step }) {
    const { amount } = this.state;
    if (amount > most) return "high";
    if (amount % step) return "uneven";
    return amount < least ? "low" : null;
  }

  /**
   * The typed bid, if it is allowed. No change is given, so it may cost more. A bluff has no cost.
   * @param {Frame<Data>} frame
   * @returns {Choice & {cost: number | undefined} | null}
   */
  bid({ seat, data: { bids, payable } }) {
    const { amount } = this.state;
    if (this.faultOf(bids)) return null;
    const cost = payable.find((exact) => exact >= amount);
    return { move: `${seat} bid ${amount}`, dialogs: cost === undefined ? ["bluff"] : [], cost };
  }
}
