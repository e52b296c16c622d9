// Changing what a page shows in place, with the cards moving from where they were.
//
// data-id       is the same thing before and after; if it is new, it comes from its data-from
// data-place    is somewhere that cards come from and go to
// data-key      is an element that stays while its neighbours come and go
// data-swept-to names where the cards that were inside it have gone

const still = matchMedia("(prefers-reduced-motion: reduce)");
const FLIGHT = { duration: 450, easing: "cubic-bezier(.2, .8, .2, 1)", fill: "backwards" };

export function show(board, next) {
  const before = measure(board);
  morphChildren(board, next);
  if (!still.matches && !document.hidden) animate(board, before);
  const latest = [...board.querySelectorAll(".log .latest, .verdict h2")].reverse();
  const news = latest.map((line) => line.textContent).join(". ");
  const announcer = document.getElementById("announcer");
  if (announcer.textContent !== news) announcer.textContent = news;
}

export function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

// Elements are kept wherever they can be, so that focus, scrolling and selections survive.
function morphChildren(parent, model) {
  let here = parent.firstChild;
  for (const wanted of [...model.childNodes]) {
    let match = here;
    while (match && identity(match) !== identity(wanted)) {
      match = wanted.nodeType === Node.ELEMENT_NODE ? match.nextSibling : null;
    }
    if (match) {
      dropUpTo(here, match);
      morph(match, wanted);
      here = match.nextSibling;
    } else {
      parent.insertBefore(wanted, here);
    }
  }
  dropUpTo(here, null);
}

function dropUpTo(node, stop) {
  while (node !== stop) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

function identity(node) {
  const { id, key, place } = node.dataset ?? {};
  return [node.nodeName, node.id, id, key, place, node.classList?.[0]].join();
}

function morph(node, model) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== model.data) node.data = model.data;
    return;
  }
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, model);
}

function measure(board) {
  const things = new Map();
  for (const node of board.querySelectorAll("[data-id]")) {
    const size = getComputedStyle(node).fontSize;
    things.set(node.dataset.id, { node, size, box: box(node), inMiddle: !!node.closest(".middle") });
  }
  return things;
}

// Within the page, so that scrolling moves nothing.
function box(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2 + scrollX, y: y + height / 2 + scrollY, width, height };
}

function shift(from, to, scale) {
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${scale})`;
}

function animate(board, before) {
  const place = (name) => name && board.querySelector(`[data-place="${name}"]`);
  const nodes = [...board.querySelectorAll("[data-id]")];
  const boxes = nodes.map(box);
  let flying = 0;
  nodes.forEach((node, index) => {
    const [now, was] = [boxes[index], before.get(node.dataset.id)?.box];
    const source = place(node.dataset.from);
    before.delete(node.dataset.id);
    if (was) {
      if (Math.hypot(now.x - was.x, now.y - was.y) < 3 || !(now.height * was.height)) return;
      node.animate([{ transform: shift(now, was, was.height / now.height) }, {}], FLIGHT);
    } else if (source) {
      const start = { transform: shift(now, box(source), 0.7), opacity: 0 };
      const delay = Math.min(30 * flying++, 300);
      node.animate([start, { opacity: 1, offset: 0.3 }, {}], { ...FLIGHT, delay });
    } else {
      node.animate([{ transform: "scale(.4)", opacity: 0 }, {}], { ...FLIGHT, duration: 280 });
    }
  });
  const taker = place(board.querySelector("[data-swept-to]")?.dataset.sweptTo);
  for (const gone of before.values()) {
    if (taker && gone.inMiddle && gone.node.matches(".card")) sweep(gone, box(taker));
  }
}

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
