import assert from "node:assert/strict";
import { test } from "node:test";
import { setClock, showCountdown } from "../../viewer/static/clock.js";

/** What a timer shows when the server's time is 1000 and its deadline is this. */
function shown(deadline) {
  const classes = {};
  const timer = { dataset: { deadline: String(deadline) }, textContent: "" };
  timer.classList = { toggle: (name, on) => Object.assign(classes, { [name]: on }) };
  showCountdown({ querySelector: () => timer });
  return { text: timer.textContent, ...classes };
}

test("the countdown goes by the server's time, however wrong the phone's is", (t) => {
  let now = 5_000_000;
  t.mock.method(Date, "now", () => now);
  setClock(1000);
  assert.equal(shown(1090).text, "1:30");
  now += 31_000;
  assert.equal(shown(1090).text, "0:59");
});

for (const [left, text, urgent] of [
  [3725, "1:02:05", false],
  [600, "10:00", false],
  [11, "0:11", false],
  [10, "0:10", true],
  [0.25, "0:01", true],
  [-5, "0:00", true],
]) {
  test(`${left} seconds are shown as ${text}`, (t) => {
    t.mock.method(Date, "now", () => 0);
    setClock(1000);
    assert.deepEqual(shown(1000 + left), { text, urgent });
  });
}
