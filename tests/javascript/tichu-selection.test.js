import assert from "node:assert/strict";
import { test } from "node:test";
import { deal, holding } from "./tichu-hands.js";

const HAND = "MAH 2g 2k 3b PHX";
const EXCHANGE = { places: 3 };

function tap(hand, ...places) {
  for (const place of places) hand.toggle(place);
  return hand;
}

const lifted = (hand) => hand.lifted.map(({ id }) => id).join(" ");
const playsOf = (hand, combinations) => hand.plays({ seat: 0, data: { combinations } });

test("a tap lifts a card, and another puts it down", () => {
  assert.equal(lifted(tap(holding(HAND), 3, 1, 2, 1)), "2k 3b");
});

test("lifted cards stay up through others' moves and a pass, until they are played", () => {
  const hand = deal(tap(holding(HAND), 1, 2), HAND);
  hand.sent(["pass"]);
  assert.equal(lifted(hand), "2g 2k");
  hand.sent(["play", "2g", "2k"]);
  assert.equal(lifted(hand), "");
});

test("a new round, the end of the exchange and Group each put the cards down", () => {
  assert.equal(lifted(deal(tap(holding(HAND), 1), HAND, { round: 2 })), "");
  assert.equal(lifted(deal(tap(holding(HAND, EXCHANGE), 1), HAND)), "");
  const hand = tap(holding(HAND), 3);
  hand.group();
  assert.deepEqual([lifted(hand), hand.arrangement.order[0]], ["", "3b"]);
});

test("a hint lifts its cards in place of any others", () => {
  const hand = tap(holding(HAND), 3);
  hand.select(["play", "MAH", "PHX=2", "wish", "9"]);
  assert.equal(lifted(hand), "MAH PHX");
});

test("with two decks, a hint that names a card twice lifts both", () => {
  const hand = holding("2g 2g' 3b");
  hand.select(["play", "2g", "2g"]);
  assert.equal(lifted(hand), "2g 2g'");
});

test("cards are looked up by their ranks, in whatever order they were lifted", () => {
  const combinations = { "2 2": [{ name: "a pair", refusal: "Too low." }] };
  assert.deepEqual(playsOf(tap(holding(HAND), 2, 1), combinations), [
    { name: "a pair", refusal: "Too low.", move: "0 play 2g 2k", dialogs: [] },
  ]);
  assert.deepEqual(playsOf(tap(holding(HAND), 2, 3), combinations), []);
});

test("a card of a bomb is looked up by its suit too", () => {
  const combinations = { "6g": [{ dialogs: ["breaks"] }], 6: [{}] };
  const bombs = ["2g", "3g", "4g", "5g", "6g"];
  const asked = (place) =>
    playsOf(tap(holding("2g 3g 4g 5g 6g 6r", { bombs }), place), combinations)[0].dialogs;
  assert.deepEqual([asked(4), asked(5)], [["breaks"], []]);
});

test("each reading of the Phoenix is a move of its own", () => {
  const hand = tap(holding("3g 4k 5b 6r PHX"), 0, 1, 2, 3, 4);
  const plays = playsOf(hand, { "15 3 4 5 6": [{ phoenix: "2" }, { phoenix: "7" }] });
  assert.deepEqual(
    plays.map(({ move }) => move),
    ["0 play 3g 4k 5b 6r PHX=2", "0 play 3g 4k 5b 6r PHX=7"],
  );
});

test("the Mah Jong brings the dialog for its wish", () => {
  const [play] = playsOf(tap(holding(HAND), 0), { 1: [{ dialogs: ["wish"] }] });
  assert.deepEqual(play.dialogs, ["wish"]);
});

test("gifts go to the recipients in the order of the taps, once each has one", () => {
  const hand = tap(holding(HAND, EXCHANGE), 3, 0);
  assert.deepEqual([hand.give(2), hand.nextPlace], [null, 2]);
  assert.equal(tap(hand, 1).give(2).move, "2 give 3b MAH 2g");
  assert.deepEqual([hand.toggle(4), hand.give(2).move], [false, "2 give 3b MAH 2g"]);
  assert.equal(holding(HAND).give(2), null);
});

test("a gift that is taken back leaves a gap, and the others stay where they are", () => {
  const hand = deal(tap(holding(HAND, EXCHANGE), 0, 1, 2, 0), HAND, EXCHANGE);
  assert.equal(tap(hand, 3).give(2).move, "2 give 3b 2g 2k");
});

test("the next card goes to the recipient who was pointed at", () => {
  const hand = holding(HAND, EXCHANGE);
  hand.pointAt(1);
  assert.equal(tap(hand, 4, 0, 1).give(2).move, "2 give MAH PHX 2g");
});

test("gifts that the server holds are shown as they were given", () => {
  const hand = holding(HAND, { ...EXCHANGE, given: ["3b", "MAH", "2k"] });
  assert.equal(hand.give(2).move, "2 give 3b MAH 2k");
});
