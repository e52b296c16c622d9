// The exchange: a place for each recipient, which the next card that is tapped goes to.

import { all, one } from "../../../viewer/static/dom.js";
import { buttons, setChoice } from "../static/buttons.js";

/** @import { Frame } from "../static/types.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Data } from "./types.js" */

/** @param {HTMLElement} card */
function copyOf(card) {
  const copy = Object.assign(document.createElement("span"), {
    className: card.className,
    innerHTML: card.innerHTML,
  });
  copy.setAttribute("role", "img");
  copy.setAttribute("aria-label", card.getAttribute("aria-label") ?? "");
  return copy;
}

/**
 * @param {ParentNode} root
 * @param {Selection} selection
 * @param {Frame<Data>} frame
 */
export function decorateGift(root, selection, { seat }) {
  const { gifts, nextPlace } = selection;
  for (const [place, parcel] of all(".parcel", root).entries()) {
    const gift = gifts[place];
    const copies = gift ? [copyOf(one(`[id="${gift.id}"]`, root))] : [];
    one(".berth", parcel).replaceChildren(...copies);
    parcel.classList.toggle("next", place === nextPlace);
  }
  const [give] = buttons("#give", root);
  if (give) setChoice(give, selection.give(seat));
}
