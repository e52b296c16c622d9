// Keeps the page current: asks the server for a newer one, and swaps in only what differs.

import { showTimes } from "./times.js";

const { body } = document;
const drawnFrom = new WeakMap();
let poll = new AbortController();
let released;

// A button that is swapped between the press and the release would lose its click.
document.addEventListener("pointerdown", () => {
  released = new Promise((release) => {
    setTimeout(release, 600);
    document.addEventListener("click", () => setTimeout(release), { once: true });
  });
});

function patch(region, wanted) {
  const ids = new Set(wanted.map((child) => child.id));
  for (const child of [...region.children]) if (!ids.has(child.id)) child.remove();
  wanted.forEach((child, index) => {
    const present = region.children[index];
    if (drawnFrom.get(present) === child.outerHTML) return;
    drawnFrom.set(child, child.outerHTML);
    if (present?.id === child.id) present.replaceWith(child);
    else region.insertBefore(child, present ?? null);
  });
}

function draw(page) {
  if (page.documentElement.lang !== document.documentElement.lang) return location.reload();
  const { id, dataset } = document.activeElement;
  for (const region of document.querySelectorAll("[data-live]")) {
    patch(region, [...page.getElementById(region.id).children]);
  }
  const sameKey = (key) => key.dataset.press === dataset.press;
  const successor = document.getElementById(id) ?? [...document.querySelectorAll("[data-press]")].find(sameKey);
  if (document.activeElement === body) successor?.focus({ preventScroll: true });
  Object.assign(body.dataset, { revision: page.body.dataset.revision, person: page.body.dataset.person });
  showTimes();
}

/** Redraw now, and from then on whenever something happens. */
export async function refresh() {
  poll.abort();
  const { signal } = (poll = new AbortController());
  let after = "";
  while (!signal.aborted) {
    const query = new URLSearchParams({ person: body.dataset.person, after });
    for (const chat of document.querySelectorAll(".chat")) {
      if (chat.offsetParent && !document.hidden) query.append("reading", chat.id);
    }
    try {
      const answer = await fetch(`/?${query}`, { signal });
      if (!answer.ok) throw new Error(answer.statusText);
      const page = new DOMParser().parseFromString(await answer.text(), "text/html");
      await released;
      signal.throwIfAborted();
      draw(page);
      if (!after) document.querySelector("[aria-pressed=true]").scrollIntoView({ inline: "nearest" });
      after = body.dataset.revision;
      body.classList.remove("offline");
    } catch {
      if (signal.aborted) return;
      body.classList.add("offline");
      await new Promise((retry) => setTimeout(retry, 2000));
    }
  }
}

for (const child of document.querySelectorAll("[data-live] > *")) drawnFrom.set(child, child.outerHTML);
document.addEventListener("visibilitychange", refresh);
showTimes();
