// What a player has picked and arranged, kept in the browser through a reload.
//
// A browser may refuse storage to a page in a frame. Then the state lasts until the page closes.

const KEPT_FOR = 30 * 24 * 3600 * 1000;
const KEY = "hanpan-seats";

/** @returns {Record<string, {at: number, state: object}>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {string} name Of a seat at a table. */
export function recall(name) {
  return stored()[name]?.state ?? {};
}

/**
 * @param {string} name
 * @param {object} state
 */
export function keep(name, state) {
  const recent = Object.entries(stored()).filter(([, { at }]) => at > Date.now() - KEPT_FOR);
  const seats = { ...Object.fromEntries(recent), [name]: { at: Date.now(), state } };
  try {
    localStorage.setItem(KEY, JSON.stringify(seats));
  } catch {
    // Storage is refused or full.
  }
}

/** Tells this device's picks from those that its owner makes on another. */
export function deviceId() {
  const made = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  const { id = made } = /** @type {{id?: string}} */ (recall("device"));
  keep("device", { id });
  return id;
}
