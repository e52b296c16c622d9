import assert from "node:assert/strict";
import { test } from "node:test";
import { keep, recall } from "../../telegram_bot/mini_app/static/memory.js";

const DAY = 24 * 3600 * 1000;

function useStorage(get) {
  Object.defineProperty(globalThis, "localStorage", { get, configurable: true });
}

test("each seat's state is kept for thirty days", (t) => {
  const items = new Map();
  useStorage(() => ({ getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) }));
  let now = 0;
  t.mock.method(Date, "now", () => now);
  keep("old", { sort: 1 });
  now = 29 * DAY;
  keep("new", { sort: 2 });
  assert.deepEqual(["old", "new", "other"].map(recall), [{ sort: 1 }, { sort: 2 }, {}]);
  now = 31 * DAY;
  keep("other", {});
  assert.deepEqual(["old", "new"].map(recall), [{}, { sort: 2 }]);
});

test("a browser that refuses storage still plays", () => {
  useStorage(() => {
    throw new Error("SecurityError");
  });
  keep("seat", { sort: 1 });
  assert.deepEqual(recall("seat"), {});
});
