// Puts the app together.

import { handleTaps } from "./actions.js";
import { setClock, tick } from "./clock.js";
import { follow } from "./feed.js";
import { noteButtons } from "./guard.js";
import { showReaction } from "./notices.js";
import { Pacer } from "./pacing.js";
import { refreshPanel } from "./panel.js";
import { board, Table } from "./table.js";
import { haptic, ready } from "./telegram.js";
import { followTheme } from "./theme.js";

const table = new Table();
let timeScale = 1;
let announced = "";

const pacer = new Pacer((frame, isLatest) => {
  table.draw(frame);
  noteButtons(board, timeScale);
  if (!isLatest) return;
  refreshPanel();
  if (frame.turn && frame.turn !== announced) haptic({ type: "impact", impact_style: "medium" });
  announced = frame.turn;
});

async function receive({ frames, reactions, time, scale }) {
  if (!table.game) {
    await table.load(frames[0]);
    handleTaps(table, pacer);
  }
  setClock(time);
  timeScale = scale;
  pacer.add(frames, scale);
  reactions.forEach(showReaction);
}

followTheme();
ready();
setInterval(tick, 250);
follow(receive);
