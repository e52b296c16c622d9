// Takes a move through its dialogs and sends it once, and picks what a hint suggests.

/** @import { Answers, Choice, Frame, Game } from "./types.js" */

/**
 * @typedef {{frame: Frame, game: Game, refresh(): void}} Table
 *
 * @typedef {object} Page
 * @property {(name: string) => void} openDialog
 * @property {() => void} closeDialogs
 * @property {(answer: {prompt: string, move: string}) => Promise<unknown>} sendMove
 * @property {() => Promise<Answers["hint"]>} fetchHint
 * @property {(text: string) => void} say
 */

/** @param {string} move */
const wordsOf = (move) => move.split(" ").slice(1);

export class Moves {
  /** @type {{prompt: string, choice: Choice} | null} The move that an open dialog is about. */
  #pending = null;
  /** @type {{prompt: string, frame: Frame} | null} */
  #answered = null;
  #table;
  #page;

  /**
   * @param {Table} table
   * @param {Page} page
   */
  constructor(table, page) {
    this.#table = table;
    this.#page = page;
  }

  /**
   * Opens the move's next dialog, or sends it if there is none left.
   * @param {string} prompt
   * @param {Choice} choice
   */
  async make(prompt, { move, dialogs: [next, ...dialogs] }) {
    this.#pending = { prompt, choice: { move, dialogs } };
    if (next) return this.#page.openDialog(next);
    this.#page.closeDialogs();
    const { frame, game } = this.#table;
    // A second tap, before the frame that shows the first.
    if (this.#answered?.frame === frame && this.#answered.prompt === prompt) return;
    const putBack = game.sending?.(wordsOf(move));
    try {
      await this.#page.sendMove({ prompt, move });
    } catch (error) {
      putBack?.();
      throw error;
    }
    this.#answered = { frame, prompt };
    game.sent(wordsOf(move));
    this.#table.refresh();
  }

  /** @param {string} words What the answer to a dialog adds to the move. It may be nothing. */
  async append(words) {
    if (!this.#pending) return;
    const { prompt, choice } = this.#pending;
    await this.make(prompt, { ...choice, move: `${choice.move} ${words}`.trim() });
  }

  async hint() {
    const { turn } = this.#table.frame;
    const { move, lines } = await this.#page.fetchHint();
    if (this.#table.frame.turn !== turn) return;
    this.#table.game.select(wordsOf(move));
    this.#table.refresh();
    this.#page.say(lines.join("\n"));
  }
}
