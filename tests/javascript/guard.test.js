import assert from "node:assert/strict";
import { test } from "node:test";
import { Guard } from "../../telegram_bot/mini_app/static/guard.js";

const button = (dataset) => ({ dataset, value: "", disabled: false });

/** A guard that has just seen a Pass button drawn. */
function guarding() {
  const clock = { now: 0 };
  const guard = new Guard(() => clock.now);
  const pass = button({ prompt: "play7", move: "0 pass" });
  guard.noteButtons([pass]);
  return { clock, guard, pass };
}

test("a new button ignores taps for 300 ms, however often it is drawn", () => {
  const { clock, guard, pass } = guarding();
  clock.now = 299;
  guard.noteButtons([pass]);
  assert.equal(guard.allows(pass), false);
  clock.now = 300;
  assert.equal(guard.allows(pass), true);
});

test("a button that answers another prompt, or was disabled, is new", () => {
  const { clock, guard, pass } = guarding();
  clock.now = 1000;
  pass.dataset.prompt = "play9";
  guard.noteButtons([pass]);
  assert.equal(guard.allows(pass), false);
  clock.now = 2000;
  for (const disabled of [true, false]) guard.noteButtons([Object.assign(pass, { disabled })]);
  assert.equal(guard.allows(pass), false);
});

test("a move that the player's own selection put on a button can be made at once", () => {
  const { guard, pass } = guarding();
  pass.dataset.move = "0 play Ar";
  assert.equal(guard.allows(pass), true);
});

test("for 600 ms after a tap nothing is decided, but cards can be lifted", () => {
  const { clock, guard } = guarding();
  const deciding = [{ move: "0 pass" }, { preset: "pass" }, { append: "" }, { tap: "dismiss" }];
  const allowed = () => deciding.filter((dataset) => guard.allows(button(dataset)));
  guard.noteTap();
  clock.now = 599;
  assert.deepEqual(allowed(), []);
  assert.equal(guard.allows(button({ tap: "card" })), true);
  clock.now = 600;
  assert.deepEqual(allowed(), deciding);
});
