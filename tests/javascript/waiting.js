// Taken before any test replaces the timers.
const { setImmediate } = globalThis;

/** Lets every promise that can go on do so. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));
