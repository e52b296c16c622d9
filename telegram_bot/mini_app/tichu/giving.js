// The exchange: a place for each recipient, which the next card that is tapped goes to.

import { arm } from "../table.js";

function copyOf(card) {
  const copy = Object.assign(document.createElement("span"), { className: card.className, innerHTML: card.innerHTML });
  copy.setAttribute("role", "img");
  copy.setAttribute("aria-label", card.getAttribute("aria-label"));
  return copy;
}

/** `cards` has a card, or nothing, for each place. */
export function decorateGift(root, cards, next, { seat }) {
  for (const [place, parcel] of root.querySelectorAll(".parcel").entries()) {
    const card = cards[place] && root.querySelector(`[id="${cards[place].id}"]`);
    parcel.querySelector(".berth").replaceChildren(...(card ? [copyOf(card)] : []));
    parcel.classList.toggle("next", place === next);
  }
  const give = root.querySelector("#give");
  if (give) arm(give, cards.length && cards.every(Boolean) && `${seat} give ${cards.map(({ word }) => word).join(" ")}`);
}
