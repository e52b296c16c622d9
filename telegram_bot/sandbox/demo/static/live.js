// Keeps the page current: asks the server for a newer one, and morphs the old one into it.

import { showTimes } from "./times.js";

const { body } = document;
let poll = new AbortController();

// Two things are the script's own: the local text of a time, and a key's spinner.
const callbacks = {
  beforeNodeMorphed: (old, next) => !old.dataset?.unix || old.dataset.unix !== next.dataset.unix,
  beforeAttributeUpdated: (name) => name !== "aria-busy",
};

function draw(page) {
  if (page.documentElement.lang !== document.documentElement.lang) return location.reload();
  for (const region of document.querySelectorAll("[data-live]")) {
    const { childNodes } = page.getElementById(region.id);
    Idiomorph.morph(region, childNodes, { morphStyle: "innerHTML", callbacks });
  }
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

document.addEventListener("visibilitychange", refresh);
showTimes();
