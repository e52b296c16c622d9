// The cards that a player has lifted in Tichu, and the moves that they make. This needs no page.

import { Arrangement } from "./arrangement.js";

/** @import { Choice, Frame } from "../static/types.js" */
/** @import { Card, Data, Reading, State } from "./types.js" */

export class Selection {
  /** @type {Map<string, Card>} In rising order. */
  #cards = new Map();
  /** @type {number | null} In the exchange, the place that the player has pointed at. */
  #pointed = null;

  /** @param {Partial<State>} saved */
  constructor(saved = {}) {
    /** @type {State} */
    this.state = { round: null, picked: [], places: 0, order: [], groups: {}, sort: 0, ...saved };
    this.arrangement = new Arrangement(this.state);
  }

  /**
   * Takes in a frame.
   * @param {Data} data
   * @param {string[]} ids One for each card of the hand.
   * @param {number} places How many cards are to be given.
   */
  follow({ round, hand, given }, ids, places) {
    const { state } = this;
    this.#cards = new Map(ids.map((id, place) => [id, { id, place, ...hand[place] }]));
    if (state.round !== round) this.arrangement.clear();
    if (state.round !== round || state.places !== places) state.picked = [];
    Object.assign(state, { round, places });
    state.picked = given.length
      ? this.#idsOf(given)
      : state.picked.map((id) => (id && this.#cards.has(id) ? id : null));
    this.arrangement.hold(this.#cards);
  }

  /** In rising order. */
  get lifted() {
    return [...this.#cards.values()].filter(({ id }) => this.state.picked.includes(id));
  }

  /** In the exchange, the card for each recipient, where one is chosen. */
  get gifts() {
    const { picked, places } = this.state;
    return Array.from({ length: places }, (_, place) => this.#cards.get(picked[place] ?? ""));
  }

  /** In the exchange, the place that the next card goes to, if one is free. */
  get nextPlace() {
    const free = this.gifts.flatMap((card, place) => (card ? [] : [place]));
    return free.find((place) => place === this.#pointed) ?? free.at(0);
  }

  /**
   * @param {number} place In the hand's rising order.
   * @returns {boolean} False if every recipient has a card already.
   */
  toggle(place) {
    const id = [...this.#cards.keys()][place];
    const { picked, places } = this.state;
    if (picked.includes(id)) {
      picked[picked.indexOf(id)] = null;
    } else if (!places) {
      this.state.picked = [...picked.filter(Boolean), id];
    } else {
      if (this.nextPlace === undefined) return false;
      picked[this.nextPlace] = id;
      this.#pointed = null;
    }
    return true;
  }

  /** @param {number} place A recipient's, which is emptied for the next card. */
  pointAt(place) {
    this.#pointed = place;
    this.state.picked[place] = null;
  }

  /** Sets the lifted cards apart in the hand, and puts them down. */
  group() {
    this.arrangement.group(this.lifted.map(({ id }) => id));
    this.state.picked = [];
  }

  /** @param {string[]} move Its words, without the seat. */
  select([verb, ...words]) {
    if (["play", "give"].includes(verb)) this.state.picked = this.#idsOf(words);
  }

  /** @param {string[]} move Its words, without the seat. */
  sent([verb]) {
    if (verb === "play") this.state.picked = [];
  }

  /**
   * The exchange, once every recipient has a card.
   * @param {number} seat
   * @returns {Choice | null}
   */
  give(seat) {
    const words = this.gifts.map((card) => card?.word);
    if (!words.length || words.includes(undefined)) return null;
    return { move: `${seat} give ${words.join(" ")}`, dialogs: [] };
  }

  /**
   * Each way to read the lifted cards, as the server has listed them. A lone one may be refused.
   * @param {Frame<Data>} frame
   * @returns {(Reading & Choice)[]}
   */
  plays({ seat, data }) {
    const words = this.lifted.map(({ word }) => word);
    const keys = this.lifted.map(({ key }) => key).sort();
    return (data.combinations[keys.join(" ")] ?? []).map((reading) => {
      const { phoenix, partner, dialogs = [] } = reading;
      const cards = words.map((word) => (word === "PHX" && phoenix ? `PHX=${phoenix}` : word));
      const to = partner === undefined ? [] : ["to", partner];
      return { ...reading, move: [seat, "play", ...cards, ...to].join(" "), dialogs };
    });
  }

  /**
   * What the Play button sends. Only the Phoenix can give several readings.
   * @param {Frame<Data>} frame
   * @returns {Choice | null}
   */
  play(frame) {
    const [first, second] = this.plays(frame);
    if (!first || first.refusal) return null;
    return { move: first.move, dialogs: second ? ["phoenix"] : first.dialogs };
  }

  /**
   * With two decks, a word may name either of two cards.
   * @param {string[]} words
   */
  #idsOf(words) {
    const left = [...this.#cards.values()];
    return words.flatMap((word) => {
      const at = left.findIndex((card) => card.word === word.split("=")[0]);
      return at < 0 ? [] : left.splice(at, 1)[0].id;
    });
  }
}
