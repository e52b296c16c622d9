// A hand of Tichu: which cards are lifted, and how they are held. See table.js for the methods.

import { Arrangement } from "./arrangement.js";
import { allowDragging } from "./dragging.js";
import { decorateGift } from "./giving.js";
import { decoratePlay } from "./playing.js";

export default class Tichu {
  #cards = new Map();
  #dragged = null;
  /** In the exchange, how many cards are to be given, and the place that the player has pointed at. */
  #places = 0;
  #pointed = null;

  /** `state.picked` holds the lifted cards' ids. In the exchange it is by place, and may have gaps. */
  constructor(table, state) {
    this.state = Object.assign(state, { picked: [], ...state });
    const hand = (this.hand = new Arrangement(state));
    this.taps = {
      card: (place) => this.#toggle([...this.#cards.keys()][place]),
      parcel: (place) => {
        this.#pointed = Number(place);
        state.picked[place] = null;
      },
      sort() {
        hand.sort();
        table.draw();
      },
      group() {
        hand.group(state.picked.filter(Boolean));
        state.picked = [];
        table.draw();
      },
    };
    allowDragging({
      move(id, to) {
        hand.move(id, to);
        table.refresh();
      },
      lift: (id) => {
        this.#dragged = id;
        table.refresh();
      },
    });
  }

  decorate(root, frame) {
    const { state, hand } = this;
    const nodes = [...root.querySelectorAll("#hand .card")].sort((a, b) => a.value - b.value);
    this.#follow(root, nodes, frame.data);
    for (const [place, id] of hand.order.entries()) {
      const node = nodes[this.#cards.get(id).place];
      const there = node.parentNode.children[place];
      // Moving a card that is in its place already would take the focus from it.
      if (there !== node) there.before(node);
      node.setAttribute("aria-pressed", state.picked.includes(id));
      node.classList.toggle("ends-group", hand.groupOf(id) !== hand.groupOf(hand.order[place + 1] ?? id));
      node.classList.toggle("away", id === this.#dragged);
    }
    const places = Array.from({ length: this.#places }, (_, place) => this.#cards.get(state.picked[place]));
    decorateGift(root, places, this.#nextPlace(), frame);
    decoratePlay(root, [...this.#cards.values()].filter(({ id }) => state.picked.includes(id)), frame);
  }

  select([verb, ...words]) {
    if (["play", "give"].includes(verb)) this.state.picked = this.#idsOf(words);
  }

  sent([verb]) {
    if (verb === "play") this.state.picked = [];
  }

  #follow(root, nodes, { round, hand, given }) {
    const { state } = this;
    this.#cards = new Map(nodes.map(({ id }, place) => [id, { id, place, ...hand[place] }]));
    this.#places = root.querySelectorAll(".parcel").length;
    if (state.round !== round) this.hand.clear();
    if (state.round !== round || state.places !== this.#places) state.picked = [];
    Object.assign(state, { round, places: this.#places });
    state.picked = given.length ? this.#idsOf(given) : state.picked.map((id) => (this.#cards.has(id) ? id : null));
    this.hand.hold(this.#cards);
  }

  #toggle(id) {
    const { picked } = this.state;
    if (picked.includes(id)) {
      picked[picked.indexOf(id)] = null;
    } else if (!this.#places) {
      this.state.picked = [...picked.filter(Boolean), id];
    } else {
      // With every place taken, a further card replaces the last.
      picked[this.#nextPlace() ?? this.#places - 1] = id;
      this.#pointed = null;
    }
  }

  #nextPlace() {
    const free = [...Array(this.#places).keys()].filter((place) => !this.state.picked[place]);
    return free.includes(this.#pointed) ? this.#pointed : free[0];
  }

  /** With two decks, a word may name either of two cards. */
  #idsOf(words) {
    const ids = [];
    for (const word of words) {
      const named = (card) => card.word === word.split("=")[0] && !ids.includes(card.id);
      ids.push([...this.#cards.values()].find(named)?.id);
    }
    return ids.filter(Boolean);
  }
}
