// What tells a player who is looking away that the table waits for them.

import { serverTime } from "../../../viewer/static/clock.js";
import { maybe } from "../../../viewer/static/dom.js";
import { play } from "../../../viewer/static/speaker.js";
import { haptic } from "./telegram.js";

const LAST_SECONDS = 5;

let turn = "";
let ticked = 0;

/** @param {string} style One of Telegram's impact styles or notification types. */
export function vibrate(style) {
  if (["success", "warning", "error"].includes(style))
    haptic({ type: "notification", notification_type: style });
  else haptic({ type: "impact", impact_style: style });
}

/** @param {string} prompt The one that the player is awaited for, if any. */
export function cueTurn(prompt) {
  if (prompt && prompt !== turn) {
    vibrate("medium");
    play("turn");
  }
  turn = prompt;
}

export function cueLastSeconds() {
  const deadline = maybe(".on-me [data-deadline]")?.dataset.deadline;
  const left = deadline ? Math.ceil(Number(deadline) - serverTime()) : 0;
  if (left !== ticked && left > 0 && left <= LAST_SECONDS) {
    vibrate("light");
    play("tick");
  }
  ticked = left;
}
