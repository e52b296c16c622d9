// A time-out makes the move that the player has picked, and not a computer's. So once the clock
// has given its warning, the server is told what the main button would send.

import { send } from "./api.js";

let told = "";
let sending = Promise.resolve();

export function shareDraft(board, { turn, warned }) {
  if (!(turn && warned)) return;
  const move = board.querySelector("#keys .main[data-picked][data-then='']:enabled")?.dataset.move ?? "";
  const draft = move && `${turn} ${move}`;
  if (draft === told) return;
  told = draft;
  // In order, so that the last one stands. One that is lost is sent again with the next frame.
  sending = sending.then(() => send("draft", { prompt: turn, move })).catch(() => (told = null));
}
