// Keeps the page current: asks the server for a newer one, and morphs the old one into it.

import { all, one, parse } from "../../../../viewer/static/dom.js";
import { showTimes } from "./times.js";

const { body } = document;
let poll = new AbortController();

/** @param {Node} node */
const unixOf = (node) => node instanceof HTMLElement && node.dataset.unix;

// Two things are the script's own: the local text of a time, and a key's spinner.
const callbacks = {
  /** @type {(old: Node, next: Node) => boolean} */
  beforeNodeMorphed: (old, next) => !unixOf(old) || unixOf(old) !== unixOf(next),
  /** @param {string} name */
  beforeAttributeUpdated: (name) => name !== "aria-busy",
};

/** @param {Document} page */
function draw(page) {
  if (page.documentElement.lang !== document.documentElement.lang) return location.reload();
  for (const region of document.querySelectorAll("[data-live]")) {
    const { childNodes } = one(`#${region.id}`, page);
    Idiomorph.morph(region, childNodes, { morphStyle: "innerHTML", callbacks });
  }
  Object.assign(body.dataset, {
    revision: page.body.dataset.revision,
    person: page.body.dataset.person,
  });
  showTimes();
}

/** Redraw now, and from then on whenever something happens. */
export async function refresh() {
  poll.abort();
  poll = new AbortController();
  const { signal } = poll;
  let after = "";
  while (!signal.aborted) {
    const query = new URLSearchParams({ person: body.dataset.person ?? "", after });
    for (const chat of all(".chat")) {
      if (chat.offsetParent && !document.hidden) query.append("reading", chat.id);
    }
    try {
      const answer = await fetch(`/?${query}`, { signal });
      if (!answer.ok) throw new Error(answer.statusText);
      const page = parse(await answer.text());
      signal.throwIfAborted();
      draw(page);
      if (!after) one("[aria-pressed=true]").scrollIntoView({ inline: "nearest" });
      after = body.dataset.revision ?? "";
      body.classList.remove("offline");
    } catch {
      if (signal.aborted) return;
      body.classList.add("offline");
      await new Promise((retry) => setTimeout(retry, 2000));
    }
  }
}

document.addEventListener("visibilitychange", refresh);
showTimes();
setInterval(showTimes, 1000, "time[data-format=r]");
