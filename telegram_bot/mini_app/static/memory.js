// What a player has picked and arranged, kept in the browser through a reload.

const KEPT_FOR = 30 * 24 * 3600 * 1000;
const KEY = "hanpan-seats";

// A browser may refuse storage to a page in a frame. Then it lasts until the page closes.
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}

const nameOf = (seat) => `${location.pathname} ${seat}`;

export function recall(seat) {
  return stored()[nameOf(seat)]?.state ?? {};
}

export function keep(seat, state) {
  const recent = Object.entries(stored()).filter(([, { at }]) => at > Date.now() - KEPT_FOR);
  const seats = { ...Object.fromEntries(recent), [nameOf(seat)]: { at: Date.now(), state } };
  try {
    localStorage.setItem(KEY, JSON.stringify(seats));
  } catch {
    // As above.
  }
}
