// Kuhhandel on the page: passes taps to the selection, and shows it on the purse and the keys.

import { maybe, one } from "../../../viewer/static/dom.js";
import { buttons, setChoice } from "../static/buttons.js";
import { allowTyping, decoratePad } from "./pad.js";
import { Selection } from "./selection.js";

/** @import { Frame, Game } from "../static/types.js" */
/** @import { Data, State } from "./types.js" */

/** @implements {Game<Data>} */
export default class Kuhhandel {
  #selection;

  /** @type {Game["taps"]} */
  taps = {
    pick: (value) => this.#selection.pick(Number(value)),
    unpick: (value) => this.#selection.unpick(Number(value)),
    clear: () => this.#selection.clear(),
    challenge: (which) => this.#selection.toggleChallenge(which),
    digit: (digits) => this.#selection.type(digits),
  };

  /** @param {Partial<State>} saved */
  constructor(saved) {
    this.#selection = new Selection(saved);
    allowTyping();
  }

  get state() {
    return this.#selection.state;
  }

  /**
   * @param {ParentNode} root
   * @param {Frame<Data>} frame
   */
  decorate(root, frame) {
    this.#selection.follow(maybe("#send, #bid", root)?.dataset.prompt ?? "", frame.data);
    this.#decoratePurse(root);
    for (const button of buttons("[data-tap=challenge]", root)) {
      button.setAttribute("aria-pressed", String(button.value === this.state.challenge));
    }
    maybe("#auction", root)?.classList.toggle("main", !this.state.challenge);
    this.#decorateSend(root, frame);
    decoratePad(root, this.#selection, frame);
  }

  /** @param {string[]} words */
  select(words) {
    this.#selection.select(words);
  }

  sent() {
    this.#selection.sent();
  }

  /** @param {ParentNode} root */
  #decoratePurse(root) {
    for (const note of buttons("[data-tap=pick]", root)) {
      const left = this.#selection.countLeft(Number(note.value));
      one("i", note).textContent = `×${left}`;
      note.classList.toggle("spent", !left);
    }
    for (const note of buttons("[data-tap=unpick]", root)) {
      const picked = this.#selection.countPicked(Number(note.value));
      one("i", note).textContent = `×${picked}`;
      note.hidden = !picked;
    }
    maybe("#picked .hint", root)?.toggleAttribute("hidden", this.state.picked.length > 0);
  }

  /**
   * @param {ParentNode} root
   * @param {Frame<Data>} frame
   */
  #decorateSend(root, { seat, data: { counted } }) {
    const [send] = buttons("#send", root);
    if (!send) return;
    const { total, state } = this.#selection;
    const { verb = "", least, lost = "", short = "" } = send.dataset;
    const owed = Number(least);
    const over = owed && total - owed;
    const note = over > 0 ? lost : over < 0 ? short : counted[state.picked.length];
    one("span", send).textContent = total.toLocaleString();
    one("small", send).textContent = note.replace("%", String(Math.abs(over)));
    // An offer of nothing is legal, but is not to be suggested.
    send.classList.toggle("main", state.picked.length > 0);
    setChoice(send, this.#selection.handOver(seat, verb, owed));
  }
}
