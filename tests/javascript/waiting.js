/** Lets every promise that can go on do so. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/**
 * Stops time for one test, and returns a function that lets so many milliseconds pass.
 * The pacer's timers never fire under the `mock.timers` of Node 18, which Debian 12 has.
 */
export function stopTime(t) {
  const timers = new Set();
  let now = 0;
  t.mock.method(globalThis, "clearTimeout", (timer) => timers.delete(timer));
  t.mock.method(globalThis, "setTimeout", (run, delay) => {
    const timer = { run, due: now + delay };
    timers.add(timer);
    return timer;
  });
  return (milliseconds) => {
    for (let step = 0; step < milliseconds; step++) {
      now++;
      for (const timer of timers) if (timer.due <= now && timers.delete(timer)) timer.run();
    }
  };
}
