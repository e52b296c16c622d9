// Moving a card along the hand, by finger, mouse or arrow keys.

/** Pixels that a tap may slip before it is a drag. */
const SLIP = 12;

const cardAt = (target) => target.closest?.("#hand .card");

/** The card whose visible strip is under the pointer. */
function under(x) {
  const cards = [...document.querySelectorAll("#hand .card")];
  const start = document.getElementById("hand").getBoundingClientRect().x;
  return cards.filter((card) => start + card.offsetLeft <= x).pop() ?? cards[0];
}

function ghostOf(card) {
  const ghost = Object.assign(document.createElement("span"), { className: `${card.className} dragged`, innerHTML: card.innerHTML });
  ghost.setAttribute("aria-hidden", "true");
  ghost.style.top = `${card.getBoundingClientRect().y - 24}px`;
  document.body.append(ghost);
  return ghost;
}

/** `move(id, to)` puts one card in another's place; `lift(id)` says which is off the hand, if any. */
export function allowDragging({ move, lift }) {
  let drag = null;
  let justDragged = false;

  // A mouse ends its drag with a click, which must lift nothing. A key's click has no `detail`.
  addEventListener("click", (event) => justDragged && event.detail && event.stopPropagation(), true);

  document.addEventListener("pointerdown", ({ target, clientX, isPrimary }) => {
    justDragged = false;
    if (isPrimary) drag = cardAt(target) && { id: cardAt(target).id, from: clientX };
  });

  document.addEventListener("pointermove", ({ clientX, isPrimary }) => {
    const card = isPrimary && drag && document.getElementById(drag.id);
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
  document.addEventListener("touchmove", (event) => drag?.ghost && event.preventDefault(), { passive: false });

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

  document.addEventListener("keydown", ({ target, key, shiftKey }) => {
    const card = cardAt(target);
    const next = card && { ArrowLeft: card.previousElementSibling, ArrowRight: card.nextElementSibling }[key];
    if (!next) return;
    if (shiftKey) move(card.id, next.id);
    (shiftKey ? card : next).focus();
  });
}
