// Long-polls the table while the app is in view. When the polls stop, the chat takes over.

import { Refusal } from "./refusal.js";

/** @import { Cursor, Update } from "./types.js" */

/**
 * @typedef {object} Follower
 * @property {string} version That of the scripts and styles which the page has.
 * @property {() => boolean} isInView
 * @property {(cursor: Cursor, cancel: AbortController) => Promise<Update>} poll
 * @property {(update: Update) => Promise<void>} receive
 * @property {(isOffline: boolean, reason?: string) => void} showOffline
 * @property {(refusal: Refusal) => void} showRefused
 * @property {() => void} reload
 */

/** Milliseconds before a poll that failed is tried again. */
const RETRY = { first: 300, longest: 2000 };

export class Feed {
  #cancel = new AbortController();
  #wake = () => {};

  /** Gives up the open poll or the wait, since the app's visibility or network has changed. */
  restart() {
    this.#cancel.abort("restart");
    this.#wake();
  }

  /**
   * Polls until the player is refused, or the server is upgraded.
   * @param {Follower} page
   */
  async follow(page) {
    /** @type {Cursor} */
    let cursor = {};
    for (let failures = 0; ; ) {
      while (!page.isInView()) await this.#rest();
      this.#cancel = new AbortController();
      // With another tag the answer comes at once, which shows that the connection is back.
      const since = failures && cursor.tag ? { ...cursor, tag: "lost" } : cursor;
      const update = await page
        .poll(since, this.#cancel)
        .catch((/** @type {Error} */ error) => error);
      if (this.#cancel.signal.reason === "restart") continue;
      if (update instanceof Refusal && [401, 403].includes(update.status))
        return page.showRefused(update);
      if (update instanceof Error) {
        if (failures) page.showOffline(true, update instanceof Refusal ? update.message : "");
        await this.#rest(Math.min(RETRY.first * 2 ** failures++, RETRY.longest));
        continue;
      }
      // After an upgrade, frames may need newer scripts and styles.
      if (update.version !== page.version) return page.reload();
      failures = 0;
      cursor = update.cursor;
      page.showOffline(false);
      await page.receive(update);
    }
  }

  /**
   * Waits for a restart, or for this long.
   * @param {number} [milliseconds]
   * @returns {Promise<void>}
   */
  #rest(milliseconds) {
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (milliseconds) setTimeout(resolve, milliseconds);
    });
  }
}
