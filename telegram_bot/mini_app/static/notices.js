// Short messages over the table, and the one that takes its place.

const [board, toast, offline] = ["board", "toast", "offline"].map((id) => document.getElementById(id));
let timer;

/** Words that came with the last frame, in the player's language. */
export const words = () => document.getElementById("seated")?.dataset ?? {};

export function say(text) {
  toast.textContent = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(say, 2500 + 50 * text.length, "");
}

export function showOffline(isOffline, reason) {
  offline.hidden = !isOffline;
  if (isOffline) offline.textContent = reason || words().offline || offline.textContent;
}

export function showRefused(reason) {
  board.replaceChildren(document.getElementById("refused").content.cloneNode(true));
  board.querySelector("h1").textContent = reason;
  showOffline(false);
}

export function showReaction([, seat, sign]) {
  const place = board.querySelector(`[data-place="seat-${seat}"]`);
  if (!place) return;
  const { x, y, width, height } = place.getBoundingClientRect();
  const bubble = Object.assign(document.createElement("p"), { className: "reaction", textContent: sign });
  bubble.setAttribute("role", "status");
  Object.assign(bubble.style, { left: `${x + Math.min(width / 2, 50)}px`, top: `${y + height / 2}px` });
  document.body.append(bubble);
  setTimeout(() => bubble.remove(), 2600);
}
