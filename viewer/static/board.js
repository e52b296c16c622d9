// Updates a page in place with Idiomorph, and animates the cards from where they were.
//
// data-animate  marks an element that moves; its id says that it is the same before and after
// data-from     names the data-place that a new element flies in from
// data-swept-to names the data-place that the cards which were inside this element have gone to
// data-breath   keeps what is new at the seats unseen for so many milliseconds, for suspense

import { all, maybe, one } from "./dom.js";

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box `x` and `y` are its centre.
 * @typedef {{node: HTMLElement, size: string, box: Box, inMiddle: boolean}} Measured
 */

const still = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {KeyframeAnimationOptions} */
const FLIGHT = { duration: 450, easing: "cubic-bezier(.2, .8, .2, 1)", fill: "backwards" };
const KEEP_UNFOLDED = { beforeAttributeUpdated: (/** @type {string} */ name) => name !== "open" };

/**
 * @param {Element} board
 * @param {Element} next
 */
export function show(board, next) {
  const before = measure(board);
  Idiomorph.morph(board, next.childNodes, { morphStyle: "innerHTML", callbacks: KEEP_UNFOLDED });
  if (!still.matches && !document.hidden) animate(board, before);
  const latest = all(".log .latest, .verdict h2", board).reverse();
  const news = latest
    .map((line) => line.querySelector(".laid")?.getAttribute("aria-label") ?? line.textContent)
    .join(". ")
    .replace(/([.!?])\s*\. /g, "$1 ");
  const announcer = one("#announcer");
  if (announcer.textContent !== news) announcer.textContent = news;
}

/** @param {Element} board */
function measure(board) {
  /** @type {Map<string, Measured>} */
  const things = new Map();
  for (const node of all("[data-animate]", board)) {
    const size = getComputedStyle(node).fontSize;
    things.set(node.id, { node, size, box: box(node), inMiddle: !!node.closest(".middle") });
  }
  return things;
}

/**
 * In page coordinates, so that scrolling does not count as a move.
 * @param {Element} node
 * @returns {Box}
 */
function box(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2 + scrollX, y: y + height / 2 + scrollY, width, height };
}

/**
 * @param {Box} from
 * @param {Box} to
 * @param {number} scale
 */
function shift(from, to, scale) {
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${scale})`;
}

/**
 * @param {Element} board
 * @param {Map<string, Measured>} before
 */
function animate(board, before) {
  /** @param {string | undefined} name */
  const place = (name) => name && board.querySelector(`[data-place="${name}"]`);
  const nodes = all("[data-animate]", board);
  const boxes = nodes.map(box);
  const breath = Number(maybe("[data-breath]", board)?.dataset.breath ?? 0);
  /** @param {HTMLElement} node */
  const waitOf = (node) => (node.closest(".middle") ? 0 : breath);
  let flying = 0;
  nodes.forEach((node, index) => {
    const [now, was] = [boxes[index], before.get(node.id)?.box];
    const source = place(node.dataset.from);
    before.delete(node.id);
    if (was) {
      if (Math.hypot(now.x - was.x, now.y - was.y) < 3 || !(now.height * was.height)) return;
      node.animate([{ transform: shift(now, was, was.height / now.height) }, {}], FLIGHT);
    } else if (source) {
      const start = { transform: shift(now, box(source), 0.7), opacity: 0 };
      const delay = Math.min(30 * flying++, 300) + waitOf(node);
      node.animate([start, { opacity: 1, offset: 0.3 }, {}], { ...FLIGHT, delay });
    } else {
      node.animate([{ transform: "scale(.4)", opacity: 0 }, {}], {
        ...FLIGHT,
        duration: 280,
        delay: waitOf(node),
      });
    }
  });
  const taker = place(maybe("[data-swept-to]", board)?.dataset.sweptTo);
  for (const gone of before.values()) {
    const wasInView = gone.inMiddle && gone.box.width > 0;
    if (taker && wasInView && gone.node.matches(".card")) sweep(gone, box(taker));
  }
}

/**
 * @param {Measured} card
 * @param {Box} to
 */
function sweep({ node, size, box: from }, to) {
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  ghost.setAttribute("aria-hidden", "true");
  Object.assign(ghost.style, { left: `${from.x}px`, top: `${from.y}px`, fontSize: size });
  ghost.append(node);
  document.body.append(ghost);
  const flight = ghost.animate([{}, { transform: shift(from, to, 0.3), opacity: 0 }], 500);
  flight.onfinish = flight.oncancel = () => ghost.remove();
}
