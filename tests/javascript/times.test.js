import assert from "node:assert/strict";
import { test } from "node:test";
import { spell } from "../../telegram_bot/sandbox/demo/static/times.js";

test("the demo tells a time from now in the largest unit of which there are two", (t) => {
  t.mock.method(Date, "now", () => 0);
  assert.deepEqual(
    [119, 120, 7200, -3 * 86400].map((unix) => spell(unix, "r", "en")),
    ["in 119 seconds", "in 2 minutes", "in 2 hours", "3 days ago"],
  );
  assert.equal(spell(300, "r", "ko"), "5분 후");
});
