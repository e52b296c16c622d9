// A button that has only just taken on its meaning ignores a tap: that was meant for the one before.

const SETTLING = 300;

const seen = new WeakMap();
const meaning = ({ dataset, value, disabled }) => !disabled && `${dataset.prompt} ${dataset.move} ${dataset.order} ${value}`;

export function noteButtons(root, scale) {
  for (const button of root.querySelectorAll("[data-move], [data-order]")) {
    if (seen.get(button)?.meaning === meaning(button)) continue;
    seen.set(button, { meaning: meaning(button), settled: performance.now() + SETTLING * scale });
  }
}

/** A meaning that came from the player's own selection needs no time. */
export function isSettled(button) {
  const noted = seen.get(button);
  return noted?.meaning !== meaning(button) || performance.now() >= noted.settled;
}
