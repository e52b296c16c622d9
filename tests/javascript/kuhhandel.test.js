import assert from "node:assert/strict";
import { test } from "node:test";
import { Selection } from "../../telegram_bot/mini_app/kuhhandel/selection.js";

const DATA = {
  money: [0, 10, 10, 50],
  suggested: [],
  empty: ["empty"],
  payable: [0, 10, 20, 50, 60, 70],
  bids: { least: 20, most: 1000, step: 10 },
};

function picking(...values) {
  const selection = new Selection();
  selection.follow("pay7", DATA);
  for (const value of values) selection.pick(value);
  return selection;
}

function typing(...keys) {
  const selection = picking();
  for (const key of keys) selection.type(key);
  return selection;
}

const bidOf = (selection) => selection.bid({ seat: 1, data: DATA });

test("no more cards are picked than the purse holds, and they go back one by one", () => {
  const selection = picking(10, 10, 10, 100, 50);
  assert.deepEqual(selection.state.picked, [10, 10, 50]);
  selection.unpick(10);
  selection.unpick(0);
  assert.deepEqual([selection.total, selection.countLeft(10), selection.countLeft(50)], [60, 1, 0]);
  selection.clear();
  assert.equal(selection.total, 0);
});

test("a payment must cover the price, and may be more", () => {
  assert.equal(picking(10).handOver(1, "pay", 20), null);
  assert.equal(picking(10, 10).handOver(1, "pay", 20).move, "1 pay 10 10");
  assert.equal(picking(50).handOver(1, "pay", 20).move, "1 pay 50");
});

test("an offer may be of nothing, which is asked about", () => {
  assert.deepEqual(picking().handOver(1, "counter", 0), { move: "1 counter", dialogs: ["empty"] });
  assert.deepEqual(picking(0).handOver(1, "counter", 0).dialogs, []);
});

test("a trade needs a challenge, which a second tap takes back", () => {
  const selection = picking(0, 50);
  selection.toggleChallenge("2 cow");
  assert.equal(selection.handOver(1, "trade", 0).move, "1 trade 2 cow 0 50");
  selection.toggleChallenge("2 cow");
  assert.equal(selection.handOver(1, "trade", 0), null);
});

test("a selection outlasts a reload, but not its prompt", () => {
  const before = picking(50);
  before.toggleChallenge("2 cow");
  before.type("3");
  const selection = new Selection(JSON.parse(JSON.stringify(before.state)));
  selection.follow("pay7", DATA);
  assert.deepEqual(selection.state, before.state);
  selection.follow("pay9", { ...DATA, suggested: [10] });
  assert.deepEqual(selection.state, { prompt: "pay9", picked: [10], challenge: "", amount: 0 });
});

test("a hint selects its payment, its trade or its bid", () => {
  const selection = picking(0);
  selection.select(["pay", "10", "50"]);
  assert.equal(selection.handOver(1, "pay", 60).move, "1 pay 10 50");
  selection.select(["trade", "2", "cow", "10"]);
  assert.equal(selection.handOver(1, "trade", 0).move, "1 trade 2 cow 10");
  selection.select(["bid", "60"]);
  assert.equal(bidOf(selection).move, "1 bid 60");
});

test("a bid is typed to four digits, erased from its end, and forgotten once sent", () => {
  assert.equal(typing("0", "1", "2", "00", "5").state.amount, 1200);
  assert.equal(typing("1", "2", "").state.amount, 1);
  assert.equal(typing("1", "", "").state.amount, 0);
  const selection = typing("5", "0");
  selection.sent();
  assert.equal(selection.state.amount, 0);
});

test("a bid must be in range and in tens", () => {
  const allowed = ["10", "20", "25", "1000", "1010"].filter((amount) => bidOf(typing(amount)));
  assert.deepEqual(allowed, ["20", "1000"]);
  const faults = ["10", "15", "1010"].map((amount) => typing(amount).faultOf(DATA.bids));
  assert.deepEqual(faults, ["low", "uneven", "high"]);
});

test("a bid costs the next amount that can be paid, and a bluff is asked about", () => {
  assert.deepEqual(bidOf(typing("30")), { move: "1 bid 30", dialogs: [], cost: 50 });
  assert.deepEqual(bidOf(typing("70")), { move: "1 bid 70", dialogs: [], cost: 70 });
  assert.deepEqual(bidOf(typing("80")).dialogs, ["bluff"]);
});
