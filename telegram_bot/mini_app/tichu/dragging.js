// Moving a card along the hand, by finger, mouse or arrow keys.

import { all, one, within } from "../../../viewer/static/dom.js";

/** Pixels that a tap may slip before it is a drag. */
const SLIP = 12;

const CARD = "#hand .card";

/**
 * The card whose visible strip is under the pointer.
 * @param {number} x
 */
function under(x) {
  const cards = all(CARD);
  const start = one("#hand").getBoundingClientRect().x;
  return cards.filter((card) => start + card.offsetLeft <= x).pop() ?? cards[0];
}

/** @param {HTMLElement} card */
function ghostOf(card) {
  const ghost = Object.assign(document.createElement("span"), {
    className: `${card.className} dragged`,
    innerHTML: card.innerHTML,
  });
  ghost.setAttribute("aria-hidden", "true");
  ghost.style.top = `${card.getBoundingClientRect().y - 24}px`;
  document.body.append(ghost);
  return ghost;
}

/**
 * @param {object} hand
 * @param {(id: string, to: string) => void} hand.move Puts one card in another's place.
 * @param {(id: string | null) => void} hand.lift Says which card is off the hand, if any.
 */
export function allowDragging({ move, lift }) {
  /** @type {{id: string, from: number, over?: string, ghost?: HTMLElement} | null} */
  let drag = null;
  let justDragged = false;

  // A mouse ends its drag with a click, which must lift nothing. A key's click has no `detail`.
  addEventListener(
    "click",
    (event) => justDragged && event.detail && event.stopPropagation(),
    true,
  );

  document.addEventListener("pointerdown", (event) => {
    justDragged = false;
    const card = within(CARD, event);
    if (event.isPrimary) drag = card && { id: card.id, from: event.clientX };
  });

  document.addEventListener("pointermove", ({ clientX, isPrimary }) => {
    if (!(isPrimary && drag)) return;
    const card = document.getElementById(drag.id);
    if (!card || (!drag.ghost && Math.abs(clientX - drag.from) < SLIP)) return;
    if (!drag.ghost) {
      drag.ghost = ghostOf(card);
      lift(drag.id);
    }
    drag.ghost.style.left = `${clientX - 14}px`;
    const { id } = under(clientX) ?? drag;
    if (id !== drag.id && id !== drag.over) move(drag.id, id);
    drag.over = under(clientX)?.id;
  });

  // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
  document.addEventListener("touchmove", (event) => drag?.ghost && event.preventDefault(), {
    passive: false,
  });

  function drop() {
    if (drag?.ghost) {
      drag.ghost.remove();
      lift(null);
      justDragged = true;
    }
    drag = null;
  }
  document.addEventListener("pointerup", drop);
  document.addEventListener("pointercancel", drop);

  document.addEventListener("keydown", (event) => {
    const card = within(CARD, event);
    if (!card) return;
    const { previousElementSibling: ArrowLeft, nextElementSibling: ArrowRight } = card;
    const next = { ArrowLeft, ArrowRight }[event.key];
    if (!(next instanceof HTMLElement)) return;
    if (event.shiftKey) move(card.id, next.id);
    (event.shiftKey ? card : next).focus();
  });
}
