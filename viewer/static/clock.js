// Counts down to the table's deadline, by the server's time. All times are in seconds.

const URGENT = 10;

let skew = 0;

export const serverTime = () => Date.now() / 1000 + skew;

/** @param {number} time The server's, at this moment. */
export function setClock(time) {
  skew = time - Date.now() / 1000;
}

/** @param {number} seconds */
function spell(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const [first, ...rest] = parts[0] ? parts : parts.slice(1);
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** @param {ParentNode} board */
export function showCountdown(board) {
  /** @type {HTMLElement | null} */
  const clock = board.querySelector("[data-deadline]");
  if (!clock) return;
  const left = Math.max(0, Math.ceil(Number(clock.dataset.deadline) - serverTime()));
  if (clock.textContent !== spell(left)) clock.textContent = spell(left);
  clock.classList.toggle("urgent", left <= URGENT);
}
