import assert from "node:assert/strict";
import { test } from "node:test";
import { Following } from "../../telegram_bot/mini_app/static/following.js";

const OLD = ["old", true, true];
const LOBBY = ["new", false, false];

function after(...updates) {
  const following = new Following();
  for (const [tables, stay] of updates) following.note(tables, stay);
  return following;
}

test("tables that were open all along are not followed", () => {
  assert.equal(after([[OLD], 5], [[OLD], 5]).due(99, false), undefined);
});

test("a new table is followed once all has been calm", () => {
  const following = after([[OLD], 5], [[LOBBY, OLD], 5], [[LOBBY, OLD], 5]);
  assert.deepEqual([following.due(4, false), following.due(5, false)], [undefined, "new"]);
});

test("so is a lobby that starts", () => {
  assert.equal(after([[LOBBY], 0], [[["new", true, false]], 0]).due(0, false), "new");
});

test("an open drawer is left only for a question", () => {
  const following = after([[], 5], [[LOBBY], 5]);
  assert.equal(following.due(9, true), undefined);
  following.note([["new", true, true]], 5);
  assert.equal(following.due(9, true), "new");
});

test("nobody is taken from a live game, nor from its result for a table that opened meanwhile", () => {
  const following = after([[], null], [[LOBBY], null]);
  assert.equal(following.due(99, false), undefined);
  following.note([LOBBY], 5);
  assert.equal(following.due(99, false), undefined);
});

test("a table that has closed again is forgotten", () => {
  assert.equal(after([[], 5], [[LOBBY], 5], [[], 5]).due(9, false), undefined);
});
