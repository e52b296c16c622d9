// Short messages over the table, and the one that takes its place.

import { maybe, one } from "../../../viewer/static/dom.js";

/** @import { Reaction } from "./types.js" */

const board = one("#board");
const toast = one("#toast");
const offline = one("#offline");
let timer = 0;

/** Words that came with the last frame, in the player's language. */
export const words = () => maybe("#seated")?.dataset ?? {};

export function say(text = "") {
  toast.textContent = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(say, 2500 + 50 * text.length);
}

/** @param {boolean} isOffline */
export function showOffline(isOffline, reason = "") {
  offline.hidden = !isOffline;
  if (isOffline) offline.textContent = reason || words().offline || offline.textContent;
}

/** @param {string} reason */
export function showRefused(reason) {
  /** @type {HTMLTemplateElement} */
  const notice = one("#refused");
  board.replaceChildren(notice.content.cloneNode(true));
  one("h1", board).textContent = reason;
  showOffline(false);
}

/** @param {Reaction} reaction */
export function showReaction([, seat, sign]) {
  const place = board.querySelector(`[data-place="seat-${seat}"]`);
  if (!place) return;
  const { x, y, width, height } = place.getBoundingClientRect();
  const bubble = Object.assign(document.createElement("p"), {
    className: "reaction",
    textContent: sign,
  });
  bubble.setAttribute("role", "status");
  Object.assign(bubble.style, {
    left: `${x + Math.min(width / 2, 50)}px`,
    top: `${y + height / 2}px`,
  });
  document.body.append(bubble);
  setTimeout(() => bubble.remove(), 2600);
}
