// Keeps a round's result on the table until its reader dismisses it.

import { maybe, one } from "../../../viewer/static/dom.js";

/** @import { Frame } from "../static/types.js" */

export class RoundResult {
  /** @type {HTMLElement | null} The latest, which later frames leave out. */
  #held = null;
  #state;

  /** @param {{dismissed?: string}} state It has the last round whose result was dismissed. */
  constructor(state) {
    this.#state = state;
  }

  dismiss() {
    const shown = maybe("#result:not([hidden])");
    if (shown) this.#state.dismissed = shown.dataset.round;
  }

  /**
   * @param {ParentNode} root
   * @param {Frame} frame
   */
  decorate(root, { turn, warned, urgent }) {
    const sent = maybe("#result", root);
    if (sent) this.#held = /** @type {HTMLElement} */ (sent.cloneNode(true));
    if (!this.#held) return;
    const { round } = this.#held.dataset;
    // It gives way to a clock that is running out, and to a chance to bomb.
    if ((turn && warned) || (urgent && !sent?.hidden)) this.#state.dismissed = round;
    if (this.#state.dismissed === round) return sent?.remove();
    this.#held.hidden = false;
    if (!sent) one("#middle", root).after(this.#held.cloneNode(true));
  }
}
