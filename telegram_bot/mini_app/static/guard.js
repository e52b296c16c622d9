// Keeps a tap from making a move that it was not meant for.

/** A button that has only just taken on its meaning ignores a tap: that was for the one before. */
const SETTLING = 300;
/** A tap may put another button under the thumb, so nothing is decided for this long after it. */
const DOUBLE_TAP = 600;

const seen = new WeakMap();
const meaning = ({ dataset, value, disabled }) => !disabled && `${dataset.prompt} ${dataset.move} ${dataset.preset} ${value}`;
let timeScale = 1;
let tappedAt = -Infinity;

const isRecent = (time, span) => performance.now() < time + span * timeScale;

export function noteButtons(root, scale) {
  timeScale = scale;
  for (const button of root.querySelectorAll("[data-move], [data-preset]")) {
    if (seen.get(button)?.meaning === meaning(button)) continue;
    seen.set(button, { meaning: meaning(button), since: performance.now() });
  }
}

export function noteTap() {
  tappedAt = performance.now();
}

export const isSecondTap = () => isRecent(tappedAt, DOUBLE_TAP);

/** A meaning that came from the player's own selection needs no time. */
export function isSettled(button) {
  if (isSecondTap() && button.matches("[data-move], [data-preset], [data-append], [data-tap=dismiss]")) return false;
  const noted = seen.get(button);
  return noted?.meaning !== meaning(button) || !isRecent(noted.since, SETTLING);
}
