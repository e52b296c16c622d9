// When the player last touched the app. A window that is polling may have nobody in front of it.

/** Milliseconds without input, after which the server should hear of the next one at once. */
const LONG_SILENCE = 8000;
let touchedAt = performance.now();

export const idleSeconds = () => (performance.now() - touchedAt) / 1000;

/** @param {() => void} onReturn */
export function watchInput(onReturn) {
  function note() {
    const silence = performance.now() - touchedAt;
    touchedAt = performance.now();
    if (silence > LONG_SILENCE) onReturn();
  }
  for (const type of ["pointerdown", "keydown", "wheel"])
    addEventListener(type, note, { capture: true, passive: true });
  addEventListener("focus", note);
}
