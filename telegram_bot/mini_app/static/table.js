// The table on the screen: the server's frame, with the player's own selection laid over it.

import { show } from "../../../viewer/static/board.js";
import { showCountdown } from "../../../viewer/static/clock.js";
import { maybe, one, parse } from "../../../viewer/static/dom.js";
import { Moments } from "../../../viewer/static/moments.js";
import { send } from "./api.js";
import { choiceOf } from "./buttons.js";
import { vibrate } from "./cues.js";
import { Drafts } from "./drafts.js";
import { deviceId, keep, recall } from "./memory.js";

/** @import { Frame, GameClass } from "./types.js" */

export const board = one("#board");
const device = deviceId();

/** @param {Frame} frame */
const seatName = ({ seat }) => `${location.pathname} ${seat}`;

/** The home screen's. */
class NoGame {
  state = {};
  taps = {};
  decorate() {}
  select() {}
  sent() {}
}

export class Table {
  #drafts = new Drafts((draft) => send("draft", { ...draft, device }));
  #moments = new Moments(0, vibrate);

  /** @param {Frame} frame The first, which says what game's script is needed. */
  static async load(frame) {
    if (!frame.game) return new Table(frame, NoGame);
    /** @type {{default: GameClass}} */
    const script = await import(`../${frame.game}/game.js`);
    return new Table(frame, script.default);
  }

  /**
   * @param {Frame} frame
   * @param {GameClass} Game
   */
  constructor(frame, Game) {
    this.frame = frame;
    this.game = new Game(recall(seatName(frame)), this);
  }

  /** Cards fly to their new places. */
  draw(frame = this.frame) {
    this.frame = frame;
    document.documentElement.lang = frame.language;
    const next = parse(frame.html).body;
    this.#decorate(next);
    show(board, next);
    showCountdown(board);
    this.#moments.announce(frame.moments);
    this.#shareDraft();
  }

  /** Only the selection has changed. */
  refresh() {
    this.#decorate(board);
    this.#shareDraft();
  }

  /** @param {ParentNode} root */
  #decorate(root) {
    if (this.frame.data) this.game.decorate(root, this.frame);
    keep(seatName(this.frame), this.game.state);
  }

  #shareDraft() {
    const main = maybe("#keys .main[data-picked]:enabled", board);
    this.#drafts.share(this.frame, main && choiceOf(main));
  }
}
