// Short messages over the table, and the one that takes its place.

import { maybe, one } from "../../../viewer/static/dom.js";

/** @import { Reaction } from "./types.js" */

const board = one("#board");
const toast = one("#toast");
const offline = one("#offline");
let timer = 0;

/** Words that came with the last frame, in the player's language. */
export const words = () => maybe("#seated")?.dataset ?? {};

/** At a table, a notice takes the question's line, and the felt gives it any more room it needs. */
function makeRoom() {
  const { style, classList } = document.documentElement;
  const line = maybe("#asking")?.getBoundingClientRect();
  classList.toggle("notices-in-line", !!line);
  if (!line) return;
  style.setProperty("--line-bottom", `${line.bottom}px`);
  style.setProperty("--notice", `${Math.max(toast.offsetHeight, offline.offsetHeight)}px`);
}

export function say(text = "") {
  toast.textContent = text;
  makeRoom();
  clearTimeout(timer);
  if (text) timer = setTimeout(say, 2500 + 50 * text.length);
}

/** @param {boolean} isOffline */
export function showOffline(isOffline, reason = "") {
  if (offline.hidden && !isOffline) return;
  offline.hidden = !isOffline;
  if (isOffline) offline.textContent = reason || words().offline || offline.textContent;
  makeRoom();
}

/** @param {Reaction} reaction */
export function showReaction([, seat, sign]) {
  const place = maybe(`#seat-${seat} :is(.avatar, .badges)`, board);
  if (!place) return;
  const { x, y, width, height } = place.getBoundingClientRect();
  const bubble = Object.assign(document.createElement("p"), {
    className: "reaction",
    textContent: sign,
  });
  bubble.setAttribute("role", "status");
  Object.assign(bubble.style, {
    left: `${x + width / 2}px`,
    top: `${y + height / 2}px`,
  });
  document.body.append(bubble);
  setTimeout(() => bubble.remove(), 2600);
}
