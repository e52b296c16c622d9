// A time-out makes the move that the player has picked, and not a computer's. So once the clock
// has given its warning, the server is told what the main button would send. The server decides
// whether a time-out may make it.

/** @import { Choice, Frame } from "./types.js" */

export class Drafts {
  /** @type {string | null} What the server holds, or null if that is not known. */
  #told = "";
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #send;

  /** @param {(draft: {prompt: string, move: string}) => Promise<unknown>} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {Frame} frame
   * @param {Choice | null} picked
   */
  share({ turn, warned }, picked) {
    if (!(turn && warned)) return;
    const move = picked?.move ?? "";
    const draft = move && `${turn} ${move}`;
    if (draft === this.#told) return;
    this.#told = draft;
    // In order, so that the last one stands. One that is lost is sent again with the next frame.
    this.#sending = this.#sending
      .then(() => this.#send({ prompt: turn, move }))
      .catch(() => {
        this.#told = null;
      });
  }
}
