// The table on the screen: the server's frame, with the player's own selection laid over it.
//
// A game's script exports a class, made with this table and the state that is kept for it:
//   decorate(root, frame)  shows the state in a frame, whether or not that is on the page yet
//   taps                   what each data-tap of the game's does
//   select(words)          picks what a hinted move needs
//   sent(words)            lets go of what a move has used

import { parse, show } from "../board.js";
import { tick } from "./clock.js";
import { shareDraft } from "./drafts.js";
import { keep, recall } from "./memory.js";

export const board = document.getElementById("board");

export class Table {
  frame = null;
  game = null;
  #state;

  async load({ game, seat }) {
    const { default: Game } = await import(`./${game}/game.js`);
    this.#state = recall(seat);
    this.game = new Game(this, this.#state);
  }

  /** Cards fly to their new places. */
  draw(frame = this.frame) {
    this.frame = frame;
    document.documentElement.lang = frame.language;
    const next = parse(frame.html).body;
    this.#decorate(next);
    show(board, next);
    tick();
    shareDraft(board, frame);
  }

  /** Only the selection has changed. */
  refresh() {
    this.#decorate(board);
    shareDraft(board, this.frame);
  }

  #decorate(root) {
    if (this.frame.data) this.game.decorate(root, this.frame);
    keep(this.frame.seat, this.#state);
  }
}

/** Gives a button the move that the selection makes, or disables it. `then` names dialogs to go through first. */
export function arm(button, move, then = []) {
  button.disabled = !(move && button.dataset.prompt);
  Object.assign(button.dataset, { picked: "", move: move || "", then: then.join(" ") });
}
