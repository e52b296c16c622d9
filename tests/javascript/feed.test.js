import assert from "node:assert/strict";
import { test } from "node:test";
import { Feed } from "../../telegram_bot/mini_app/static/feed.js";
import { Refusal } from "../../telegram_bot/mini_app/static/refusal.js";
import { settled, stopTime } from "./waiting.js";

const CURSOR = { moves: 3, tag: "abc", heard: 12 };
const UPDATE = { version: "1", cursor: CURSOR };

/** A page that follows a feed, whose polls the test answers. */
function following(t) {
  const pass = stopTime(t);
  const feed = new Feed();
  const page = { inView: true, polls: [], received: [], offline: false, reloaded: false };
  feed.follow({
    version: "1",
    isInView: () => page.inView,
    poll: (cursor, { signal }) =>
      new Promise((resolve, reject) => {
        page.polls.push({ cursor, signal, resolve, reject });
        signal.onabort = () => reject(signal.reason);
      }),
    receive: async (update) => page.received.push(update),
    showOffline: (offline, reason) => Object.assign(page, { offline, reason }),
    showRefused: (refused) => Object.assign(page, { refused }),
    reload: () => Object.assign(page, { reloaded: true }),
  });
  function answer(result) {
    page.polls.at(-1)[result instanceof Error ? "reject" : "resolve"](result);
    return settled();
  }
  function wait(milliseconds) {
    pass(milliseconds);
    return settled();
  }
  return { feed, page, answer, wait };
}

test("each poll asks for what came after the last", async (t) => {
  const { page, answer } = following(t);
  await answer(UPDATE);
  assert.deepEqual(page.received, [UPDATE]);
  assert.deepEqual(
    page.polls.map(({ cursor }) => cursor),
    [{}, CURSOR],
  );
  assert.equal(page.reloaded, false);
});

test("after an upgrade the page is reloaded, and the old scripts draw nothing", async (t) => {
  const { page, answer } = following(t);
  await answer({ ...UPDATE, version: "2" });
  assert.deepEqual([page.reloaded, page.received, page.polls.length], [true, [], 1]);
});

test("the second failure in a row is shown, until an answer comes", async (t) => {
  const { page, answer, wait } = following(t);
  await answer(UPDATE);
  await answer(new Error("offline"));
  assert.equal(page.offline, false);
  await wait(300);
  assert.deepEqual(page.polls.at(-1).cursor, { ...CURSOR, tag: "lost" });
  await answer(new Refusal(503, "The database is away."));
  assert.deepEqual([page.offline, page.reason], [true, "The database is away."]);
  await wait(600);
  await answer(UPDATE);
  assert.equal(page.offline, false);
  assert.deepEqual(page.polls.at(-1).cursor, CURSOR);
});

test("the wait after a failure doubles, up to two seconds", async (t) => {
  const { page, answer, wait } = following(t);
  for (const milliseconds of [300, 600, 1200, 2000, 2000]) {
    const polls = page.polls.length;
    await answer(new Error("offline"));
    await wait(milliseconds - 1);
    assert.equal(page.polls.length, polls);
    await wait(1);
    assert.equal(page.polls.length, polls + 1);
  }
});

for (const status of [401, 403]) {
  test(`a ${status} is shown, and ends the polls`, async (t) => {
    const { page, answer, wait } = following(t);
    await answer(new Refusal(status, "You have no seat."));
    await wait(10_000);
    assert.deepEqual([page.refused.message, page.polls.length], ["You have no seat.", 1]);
  });
}

test("a hidden app gives up its poll, and polls again once it is in view", async (t) => {
  const { feed, page, wait } = following(t);
  page.inView = false;
  feed.restart();
  await wait(10_000);
  assert.deepEqual(
    page.polls.map(({ signal }) => signal.aborted),
    [true],
  );
  page.inView = true;
  feed.restart();
  await settled();
  assert.deepEqual([page.polls.length, page.offline], [2, false]);
});
