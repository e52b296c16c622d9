// Long-polls the table while the app is in view. When the polls stop, the chat takes over.

import { get, Refusal } from "./api.js";
import { showOffline, showRefused } from "./notices.js";
import { on } from "./telegram.js";

const RETRY = { first: 300, longest: 2000 };

let cursor = {};
let minimised = false;
let poll = new AbortController();
let wake = () => {};

function restart() {
  poll.abort("restart");
  wake();
}

function rest(milliseconds) {
  return new Promise((resolve) => {
    wake = resolve;
    if (milliseconds) setTimeout(resolve, milliseconds);
  });
}

export async function follow(receive) {
  document.addEventListener("visibilitychange", restart);
  addEventListener("online", restart);
  on("visibility_changed", ({ is_visible }) => {
    minimised = !is_visible;
    restart();
  });
  for (let failures = 0; ; ) {
    while (document.hidden || minimised) await rest();
    poll = new AbortController();
    // With no cursor the answer comes at once, which shows that the connection is back.
    const update = await get("updates", failures ? { heard: cursor.heard ?? 0 } : cursor, poll).catch((error) => error);
    if (poll.signal.reason === "restart") continue;
    if (update instanceof Refusal && [401, 403].includes(update.status)) return showRefused(update.message);
    if (update instanceof Error) {
      if (failures) showOffline(true, update instanceof Refusal && update.message);
      await rest(Math.min(RETRY.first * 2 ** failures++, RETRY.longest));
      continue;
    }
    // After an upgrade, frames may need newer scripts and styles.
    if (update.version !== document.body.dataset.version) return location.reload();
    failures = 0;
    cursor = update.cursor;
    showOffline(false);
    await receive(update);
  }
}
