// Runs a game's selection.js for test_clients.py: what the main button holds after each pick.

import { readFileSync } from "node:fs";

const game = process.argv[2];
const { Selection } = await import(`../../../telegram_bot/mini_app/${game}/selection.js`);

/** Each takes from a frame's HTML what the game's game.js takes from the page. */
const BUTTONS = {
  tichu(selection, frame, words) {
    const places = frame.html.split('class="parcel"').length - 1;
    selection.follow(frame.data, [...frame.data.hand.keys()].map(String), places);
    selection.select(words);
    if (places) return selection.give(frame.seat);
    const play = selection.play(frame);
    // The Phoenix's dialog has a button for each reading, and the first is tapped.
    const then = play?.dialogs[0] === "phoenix" ? selection.plays(frame)[0].dialogs : [];
    return play && { ...play, dialogs: [...play.dialogs, ...then] };
  },
  kuhhandel(selection, frame, words) {
    selection.follow(frame.turn, frame.data);
    selection.select(words);
    if (words[0] === "bid") return selection.bid(frame);
    const [, verb, least] = frame.html.match(/data-verb="(\w+)" data-least="(\d+)"/);
    return selection.handOver(frame.seat, verb, Number(least));
  },
};

const choices = JSON.parse(readFileSync(0, "utf8")).map(({ frame, picks }) =>
  picks.map((move) => BUTTONS[game](new Selection(), frame, move.split(" ").slice(1))),
);
console.log(JSON.stringify(choices));
