import assert from "node:assert/strict";
import { test } from "node:test";
import { Drafts } from "../../telegram_bot/mini_app/static/drafts.js";
import { settled } from "./waiting.js";

const WARNED = { turn: "play7", warned: true };
const ACE = { move: "0 play Ar", dialogs: [] };

function sharing(answer = async () => {}) {
  const sent = [];
  const drafts = new Drafts(({ prompt, move }) => {
    sent.push(`${prompt}: ${move}`);
    return answer();
  });
  async function share(frame, picked) {
    drafts.share(frame, picked);
    await settled();
  }
  return { sent, share };
}

test("nothing is told before the warning, or out of turn", async () => {
  const { sent, share } = sharing();
  await share({ turn: "play7", warned: false }, ACE);
  await share({ turn: "", warned: true }, ACE);
  assert.deepEqual(sent, []);
});

test("a pick is told once, and taken back when it is put down", async () => {
  const { sent, share } = sharing();
  for (const picked of [null, ACE, ACE, null, null]) await share(WARNED, picked);
  assert.deepEqual(sent, ["play7: 0 play Ar", "play7: "]);
});

test("the same pick is told again for another prompt", async () => {
  const { sent, share } = sharing();
  await share(WARNED, ACE);
  await share({ ...WARNED, turn: "play9" }, ACE);
  assert.deepEqual(sent, ["play7: 0 play Ar", "play9: 0 play Ar"]);
});

test("a move that has a dialog to go through is told too, for the server to assess", async () => {
  const { sent, share } = sharing();
  await share(WARNED, ACE);
  await share(WARNED, { move: "0 play MAH", dialogs: ["wish"] });
  assert.deepEqual(sent, ["play7: 0 play Ar", "play7: 0 play MAH"]);
});

test("a draft that was lost is sent again", async () => {
  const { sent, share } = sharing(() => Promise.reject(new Error("offline")));
  await share(WARNED, ACE);
  await share(WARNED, ACE);
  assert.equal(sent.length, 2);
});

test("a draft waits for the one before, so that the last one stands", async () => {
  const answers = [];
  const { sent, share } = sharing(() => new Promise((answer) => answers.push(answer)));
  await share(WARNED, ACE);
  await share(WARNED, null);
  assert.equal(sent.length, 1);
  answers[0]();
  await settled();
  assert.equal(sent.at(-1), "play7: ");
});
