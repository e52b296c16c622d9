import { Selection } from "../../telegram_bot/mini_app/tichu/selection.js";

const SPECIAL_RANKS = { MAH: 1, PHX: 15 };

/** Shows a selection a hand such as "2g 2k 5r". An id is its card's word, with ' in a second deck. */
export function deal(selection, cards, { round = 1, given = [], places = 0, bombs = [] } = {}) {
  const ids = cards.split(" ");
  const hand = ids.map((id) => {
    const word = id.replace("'", "");
    const suit = word in SPECIAL_RANKS ? null : "gkbr".indexOf(word[1]);
    const rank = SPECIAL_RANKS[word] ?? Number(word[0]);
    return { word, suit, rank, key: bombs.includes(word) ? word : String(rank) };
  });
  selection.follow({ round, hand, given }, ids, places);
  return selection;
}

export const holding = (cards, more) => deal(new Selection(), cards, more);
