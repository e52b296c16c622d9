import assert from "node:assert/strict";
import { test } from "node:test";
import { Pacer } from "../../telegram_bot/mini_app/static/pacing.js";
import { stopTime } from "./waiting.js";

function pacing(t) {
  const pass = stopTime(t);
  const shown = [];
  const pacer = new Pacer(({ name }, isLatest) => shown.push(isLatest ? `${name}!` : name));
  function shownAfter(milliseconds) {
    pass(milliseconds);
    return shown.join(" ");
  }
  return { pacer, shownAfter };
}

const frames = (names, more) => [...names].map((name) => ({ name, pause: 1, ...more }));

test("each frame is shown for its pause, and only the last is called the latest", (t) => {
  const { pacer, shownAfter } = pacing(t);
  pacer.add(frames("ab"), 1);
  pacer.add(frames("c"), 1);
  assert.deepEqual([999, 1, 1000].map(shownAfter), ["a", "a b", "a b c!"]);
});

test("a queue of over five seconds is shown faster", (t) => {
  const { pacer, shownAfter } = pacing(t);
  pacer.add(frames("abcdefghijk"), 1);
  assert.deepEqual([499, 1].map(shownAfter), ["a", "a b"]);
});

test("a chance to bomb is not kept waiting behind other frames", (t) => {
  const { pacer, shownAfter } = pacing(t);
  pacer.add(frames("abc"), 1);
  pacer.add(frames("d", { urgent: true }), 1);
  assert.equal(shownAfter(450), "a b c d!");
});

test("hurrying skips one pause", (t) => {
  const { pacer, shownAfter } = pacing(t);
  pacer.add(frames("abc"), 1);
  shownAfter(500);
  pacer.hurry();
  assert.deepEqual([0, 999, 1].map(shownAfter), ["a b", "a b", "a b c!"]);
});

test("a move that comes alone waits no more than a glance for the one before", (t) => {
  const { pacer, shownAfter } = pacing(t);
  pacer.add(frames("a"), 1);
  pacer.add(frames("b"), 1);
  assert.deepEqual([299, 1, 400].map(shownAfter), ["a!", "a! b!", "a! b!"]);
  pacer.add(frames("c"), 1);
  assert.equal(shownAfter(0), "a! b! c!");
});

test("a big moment keeps its whole pause, and so does each of several quick moves", (t) => {
  const { pacer, shownAfter } = pacing(t);
  pacer.add(frames("a", { pause: 2 }), 1);
  pacer.add(frames("b"), 1);
  assert.deepEqual([1999, 1].map(shownAfter), ["a!", "a! b!"]);
  for (const name of "cd") pacer.add(frames(name), 1);
  assert.deepEqual([999, 1].map(shownAfter), ["a! b!", "a! b! c"]);
});
