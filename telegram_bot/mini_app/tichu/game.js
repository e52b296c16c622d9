// Tichu on the page: passes taps and drags to the selection, and shows it on the hand.

import { all } from "../../../viewer/static/dom.js";
import { buttons } from "../static/buttons.js";
import { Refusal } from "../static/refusal.js";
import { allowDragging } from "./dragging.js";
import { decorateGift } from "./giving.js";
import { decoratePlay } from "./playing.js";
import { RoundResult } from "./result.js";
import { Selection } from "./selection.js";
import { sendOff } from "./sending.js";

/** @import { Display, Frame, Game } from "../static/types.js" */
/** @import { Data, State } from "./types.js" */

/** @implements {Game<Data>} */
export default class Tichu {
  #selection;
  #result;
  /** @type {Data["hand"]} */
  #hand = [];
  #putBack = () => {};
  /** @type {string | null} */
  #dragged = null;
  #full = "";

  /**
   * @param {Partial<State>} saved
   * @param {Display} display
   */
  constructor(saved, display) {
    const selection = new Selection(saved);
    this.#selection = selection;
    const result = new RoundResult(selection.state);
    this.#result = result;
    /** @type {Game["taps"]} */
    this.taps = {
      card: (place) => {
        // Whoever picks a card needs to see the table.
        result.dismiss();
        if (!selection.toggle(Number(place))) throw new Refusal(422, this.#full);
      },
      result: () => result.dismiss(),
      parcel: (place) => selection.pointAt(Number(place)),
      sort() {
        selection.arrangement.sort();
        display.draw();
      },
      group() {
        selection.group();
        display.draw();
      },
    };
    allowDragging({
      move(id, to) {
        selection.arrangement.move(id, to);
        display.refresh();
      },
      lift: (id) => {
        this.#dragged = id;
        display.refresh();
      },
    });
  }

  get state() {
    return this.#selection.state;
  }

  /**
   * @param {ParentNode} root
   * @param {Frame<Data>} frame
   */
  decorate(root, frame) {
    const cards = buttons("#hand .card", root).sort((a, b) => Number(a.value) - Number(b.value));
    const ids = cards.map(({ id }) => id);
    // Once the frame is drawn: its cards fly on from where those on their way had got to.
    if (ids.length !== this.#hand.length) queueMicrotask(this.#putBack);
    this.#hand = frame.data.hand;
    this.#selection.follow(frame.data, ids, all(".parcel", root).length);
    this.#full = frame.data.full;
    const { arrangement } = this.#selection;
    for (const [place, id] of arrangement.order.entries()) {
      const card = cards[ids.indexOf(id)];
      const there = card.parentNode?.children[place];
      // Moving a card that is in its place already would take the focus from it.
      if (there !== card) there?.before(card);
      const next = arrangement.order[place + 1] ?? id;
      card.setAttribute("aria-pressed", String(this.state.picked.includes(id)));
      card.classList.toggle("ends-group", arrangement.groupOf(id) !== arrangement.groupOf(next));
      const group = arrangement.placeOfGroup(id);
      if (group < 0) delete card.dataset.group;
      else card.dataset.group = String(group % 2);
      card.classList.toggle("away", id === this.#dragged);
    }
    this.#result.decorate(root, frame);
    decorateGift(root, this.#selection, frame);
    decoratePlay(root, this.#selection, frame);
  }

  /** @param {string[]} words */
  select(words) {
    this.#selection.select(words);
  }

  /** @param {string[]} move Its words, without the seat. */
  sending([verb, ...words]) {
    const left = this.#hand.map(({ word }) => word);
    const cards = (verb === "play" ? words : []).flatMap((word) => {
      // With two decks, a frame keeps the first of two twins in the hand.
      const place = left.lastIndexOf(word.split("=")[0]);
      left[place] = "";
      return all(`#hand .card[value="${place}"]`);
    });
    const putBack = sendOff(cards);
    if (cards.length) this.#putBack = putBack;
    return putBack;
  }

  /** @param {string[]} words */
  sent(words) {
    this.#selection.sent(words);
  }
}
