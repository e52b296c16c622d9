import assert from "node:assert/strict";
import { test } from "node:test";
import { Moves } from "../../telegram_bot/mini_app/static/moves.js";

const PASS = { move: "0 pass", dialogs: [] };

/** `log` has all that was asked of the page and the game, in order. */
function atTable() {
  const log = [];
  const logging = (name) => (value) => log.push([name, value ?? []].flat().join(" "));
  const game = { select: logging("select"), sent: logging("sent") };
  const table = { frame: { turn: "play7" }, game, refresh: logging("refresh") };
  const page = {
    openDialog: logging("open"),
    closeDialogs() {},
    sendMove: async ({ prompt, move }) => log.push(`${prompt}: ${move}`),
    fetchHint: async () => ({ move: "0 play 2g 2k", lines: ["Low first.", "Keep the Ace."] }),
    say: logging("say"),
  };
  return { log, table, page, moves: new Moves(table, page) };
}

test("a move goes through each of its dialogs, which may add words", async () => {
  const { log, moves } = atTable();
  await moves.make("play7", { move: "0 play MAH", dialogs: ["breaks", "wish"] });
  await moves.append("");
  assert.deepEqual(log.splice(0), ["open breaks", "open wish"]);
  await moves.append("wish 9");
  assert.deepEqual(log, ["play7: 0 play MAH wish 9", "sent play MAH wish 9", "refresh"]);
});

test("a prompt is answered once for each frame", async () => {
  const { log, table, moves } = atTable();
  const sent = () => log.filter((line) => line === "play7: 0 pass").length;
  await moves.make("play7", PASS);
  await moves.make("play7", PASS);
  assert.equal(sent(), 1);
  table.frame = { ...table.frame };
  await moves.make("play7", PASS);
  assert.equal(sent(), 2);
});

test("a move that got no answer keeps its selection, and can be made again", async (t) => {
  const { log, page, moves } = atTable();
  t.mock.method(page, "sendMove", () => Promise.reject(new Error("offline")), { times: 1 });
  await assert.rejects(moves.make("play7", PASS), /offline/);
  assert.deepEqual(log, []);
  await moves.make("play7", PASS);
  assert.equal(log[0], "play7: 0 pass");
});

test("a hint is selected and explained, but not played", async () => {
  const { log, moves } = atTable();
  await moves.hint();
  assert.deepEqual(log, ["select play 2g 2k", "refresh", "say Low first.\nKeep the Ace."]);
});

test("a hint that comes after its turn is dropped", async () => {
  const { log, table, moves } = atTable();
  const hinting = moves.hint();
  table.frame = { turn: "play9" };
  await hinting;
  assert.deepEqual(log, []);
});
