// A score sheet. The server keeps the draft and draws the form, so a key only sends its pick.

import { send } from "../static/api.js";
import { buttons } from "../static/buttons.js";
import { say, words } from "../static/notices.js";
import { Refusal } from "../static/refusal.js";

/** @import { Display, Game } from "../static/types.js" */

/** @implements {Game} */
export default class Sheet {
  state = {};
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #unsent = 0;
  #display;

  /**
   * @param {object} _saved
   * @param {Display} display
   */
  constructor(_saved, display) {
    this.#display = display;
  }

  taps = {
    /** @param {string} value The prompt and the pick. */
    pick: (value) => {
      const [prompt, word] = value.split(" ");
      this.#unsent += 1;
      // In order, since a pick may depend on the one before it.
      this.#sending = this.#sending
        .then(() => send("pick", { prompt, word }))
        .catch((error) => say(error instanceof Refusal ? error.message : words().unsent))
        .finally(() => {
          this.#unsent -= 1;
          this.#display.refresh();
        });
    },
  };

  /**
   * Save waits for picks that are on their way, or it would leave them out.
   * @param {ParentNode} root
   */
  decorate(root) {
    for (const save of buttons("#save[data-move]", root)) save.disabled = this.#unsent > 0;
  }

  select() {}
  sent() {}
}
