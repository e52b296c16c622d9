import assert from "node:assert/strict";
import { test } from "node:test";
import { Selection } from "../../telegram_bot/mini_app/tichu/selection.js";
import { deal, holding } from "./tichu-hands.js";

const HAND = "MAH 2r 3g 5k 9g";

/** The hand from left to right, with a bar between groups. */
function shown({ arrangement }) {
  const ends = (id, next = id) => arrangement.groupOf(id) !== arrangement.groupOf(next);
  return arrangement.order.map((id, at, ids) => (ends(id, ids[at + 1]) ? `${id} |` : id)).join(" ");
}

function grouped(...ids) {
  const hand = holding(HAND);
  hand.arrangement.group(ids);
  return hand;
}

test("Sort goes from rising to falling to suits, and round again", () => {
  const hand = holding(HAND);
  for (const order of ["9g 5k 3g 2r MAH", "3g 9g 5k 2r MAH", HAND]) {
    hand.arrangement.sort();
    assert.equal(shown(hand), order);
  }
});

test("Sort first tidies a hand that is untidy", () => {
  const hand = holding(HAND);
  hand.arrangement.move("MAH", "5k");
  assert.equal(shown(hand), "2r 3g 5k MAH 9g");
  hand.arrangement.sort();
  assert.equal(shown(hand), HAND);
});

test("Sort keeps each group together", () => {
  const hand = grouped("2r", "9g");
  assert.equal(shown(hand), "2r 9g | MAH 3g 5k");
  hand.arrangement.sort();
  assert.equal(shown(hand), "9g 2r | 5k 3g MAH");
});

test("grouping a group undoes it, and grouping nothing undoes all", () => {
  const hand = grouped("2r", "9g");
  hand.arrangement.group(["5k"]);
  assert.equal(shown(hand), "5k | 2r 9g | MAH 3g");
  hand.arrangement.group(["9g", "2r"]);
  assert.equal(shown(hand), "5k | MAH 2r 3g 9g");
  hand.arrangement.group([]);
  assert.equal(shown(hand), HAND);
});

test("a card that is moved over a group's edge first only changes group", () => {
  const hand = grouped("2r", "9g");
  hand.arrangement.move("MAH", "9g");
  assert.equal(shown(hand), "2r 9g MAH | 3g 5k");
  hand.arrangement.move("MAH", "9g");
  assert.equal(shown(hand), "2r MAH 9g | 3g 5k");
});

test("cards that go leave the rest in place, and new ones are sorted among the loose", () => {
  assert.equal(shown(deal(grouped("2r", "9g"), "2r 3g 4b 5k 9g")), "2r 9g | 3g 4b 5k");
});

test("an arrangement outlasts a reload", () => {
  const saved = JSON.parse(JSON.stringify(grouped("2r", "9g").state));
  assert.equal(shown(deal(new Selection(saved), HAND)), "2r 9g | MAH 3g 5k");
});

test("a new round forgets the arrangement, and keeps the kind of sort", () => {
  const hand = grouped("2r", "9g");
  hand.arrangement.sort();
  assert.equal(shown(deal(hand, HAND, { round: 2 })), "9g 5k 3g 2r MAH");
});
