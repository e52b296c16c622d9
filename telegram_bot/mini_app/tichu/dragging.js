// Moving a card about the hand, by finger, mouse or arrow keys.

import { all, within } from "../../../viewer/static/dom.js";

/** Pixels that a tap may slip before it is a drag. */
const SLIP = 16;

const CARD = "#hand .card";

/**
 * The card nearest the pointer, which may have left the hand.
 * @param {number} x
 * @param {number} y
 */
function under(x, y) {
  /** @param {HTMLElement} card */
  function distance(card) {
    const box = card.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  }
  return all(CARD).sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {HTMLElement} card */
function ghostOf(card) {
  const ghost = Object.assign(document.createElement("span"), {
    className: `${card.className} dragged`,
    innerHTML: card.innerHTML,
  });
  ghost.setAttribute("aria-hidden", "true");
  document.body.append(ghost);
  return ghost;
}

/**
 * @param {object} hand
 * @param {(id: string, to: string) => void} hand.move Puts one card in another's place.
 * @param {(id: string | null) => void} hand.lift Says which card is off the hand, if any.
 */
export function allowDragging({ move, lift }) {
  /** @type {{id: string, x: number, y: number, over?: string, ghost?: HTMLElement} | null} */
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
    if (event.isPrimary) drag = card && { id: card.id, x: event.clientX, y: event.clientY };
  });

  document.addEventListener("pointermove", ({ clientX: x, clientY: y, isPrimary }) => {
    if (!(isPrimary && drag)) return;
    const card = document.getElementById(drag.id);
    if (!card || (!drag.ghost && Math.hypot(x - drag.x, y - drag.y) < SLIP)) return;
    if (!drag.ghost) {
      drag.ghost = ghostOf(card);
      lift(drag.id);
    }
    // Above the thumb, which would hide it.
    Object.assign(drag.ghost.style, { left: `${x - 26}px`, top: `${y - 76}px` });
    const { id } = under(x, y) ?? drag;
    if (id !== drag.id && id !== drag.over) move(drag.id, id);
    drag.over = under(x, y)?.id;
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
