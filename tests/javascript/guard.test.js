import assert from "node:assert/strict";
import { test } from "node:test";
import { Guard } from "../../telegram_bot/mini_app/static/guard.js";

const HERE = { x: 50, y: 20 };
const BESIDE = { x: 150, y: 20 };

function control(meaning, more = {}, left = 0) {
  const box = { left, right: left + 100, top: 0, bottom: 40 };
  return { node: {}, meaning, partOf: "", decides: true, dialog: "", box, ...more };
}

function guarding() {
  const clock = { now: 0 };
  return { clock, guard: new Guard(() => clock.now) };
}

const [LOW, HIGH] = [control("bid 130"), control("bid 250")];

test("a place that is used again decides nothing for a second, however often it is drawn", () => {
  for (const [now, verdict] of [
    [999, "new"],
    [1000, null],
  ]) {
    const { clock, guard } = guarding();
    guard.noteFrame([LOW], [HIGH]);
    clock.now = now;
    guard.noteFrame([HIGH], [HIGH]);
    assert.equal(guard.judge(HIGH, HERE), verdict);
  }
});

test("a moment's emptiness does not make a place unused", () => {
  const { clock, guard } = guarding();
  guard.noteFrame([LOW], []);
  clock.now = 300;
  guard.noteFrame([], [HIGH]);
  assert.equal(guard.judge(HIGH, HERE), "new");
});

test("a place that was empty, or keeps its meaning, works at once", () => {
  const { guard } = guarding();
  const raise = control("bid 160", {}, 100);
  guard.noteFrame([LOW], [control("bid 130"), raise]);
  assert.equal(guard.judge(raise, BESIDE), null);
  assert.equal(guard.judge(LOW, HERE), null);
});

test("a button that slides under the thumb is new there", () => {
  const { guard } = guarding();
  guard.noteFrame([LOW, control("bid 250", {}, 100)], [HIGH]);
  assert.equal(guard.judge(HIGH, HERE), "new");
});

test("a pass is at once what sitting out was meant to do", () => {
  const { guard } = guarding();
  const pass = control("pass", { partOf: "sit out" });
  guard.noteFrame([control("sit out")], [pass]);
  assert.equal(guard.judge(pass, HERE), null);
});

test("only the first frame after the player's own move is expected", () => {
  for (const frames of [1, 2]) {
    const { guard } = guarding();
    guard.expectFrame(true);
    for (let n = 0; n < frames; n++) guard.noteFrame([LOW], [HIGH]);
    assert.equal(guard.judge(HIGH, HERE), frames > 1 ? "new" : null);
  }
});

test("the second half of a tap that was held back is held back too", () => {
  const { clock, guard } = guarding();
  guard.noteFrame([LOW], [HIGH]);
  const verdicts = [900, 1400, 1500].map((now) => {
    clock.now = now;
    return guard.judge(HIGH, HERE);
  });
  assert.deepEqual(verdicts, ["new", "double", null]);
});

test("for 600 ms a tap is neither undone nor outrun in its own place", () => {
  const card = control("lift 7", { decides: false });
  const seconds = [
    { ...card, meaning: "put down 7" },
    control("yes", { dialog: "sure" }),
    control("digit 5", { decides: false, dialog: "pad" }),
  ];
  for (const second of seconds) {
    const { clock, guard } = guarding();
    guard.judge(card, HERE);
    clock.now = 599;
    assert.equal(guard.judge(second, HERE), "double");
    clock.now = 600;
    assert.equal(guard.judge(second, HERE), null);
  }
});

test("a digit can be typed twice, and the next card and Play follow at once", () => {
  const { guard } = guarding();
  const zero = control("digit 0", { decides: false });
  for (const next of [zero, zero, control("lift 8", { decides: false })]) {
    assert.equal(guard.judge(next, HERE), null);
  }
  assert.equal(guard.judge(control("play", {}, 100), BESIDE), null);
});
