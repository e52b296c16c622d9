// Puts the app together.

import { setClock, showCountdown } from "../../../viewer/static/clock.js";
import { allowSound } from "../../../viewer/static/speaker.js";
import { get } from "./api.js";
import { liveControls } from "./controls.js";
import { cueLastSeconds, cueTurn } from "./cues.js";
import { Feed } from "./feed.js";
import { Guard } from "./guard.js";
import { idleSeconds, watchInput } from "./input.js";
import { showOffline, showReaction } from "./notices.js";
import { Pacer } from "./pacing.js";
import { refreshPanel } from "./panel.js";
import { noteElsewhere, noteShown, showRefused, startShell } from "./shell.js";
import { board, Table } from "./table.js";
import { handleTaps } from "./taps.js";
import { on, ready } from "./telegram.js";
import { followTheme } from "./theme.js";

/** @import { Update } from "./types.js" */

const feed = new Feed();
const guard = new Guard();
/** @type {Table | undefined} There is none until the first frame has named the game. */
let table;
let minimised = false;

const pacer = new Pacer((frame, isLatest) => {
  const before = liveControls();
  table?.draw(frame);
  guard.noteFrame(before, liveControls());
  noteShown();
  if (!isLatest) return;
  refreshPanel();
  cueTurn(frame.turn);
});

/** @param {Update} update */
async function receive(update) {
  const { frames, reactions, time, scale } = update;
  if (!table) {
    table = await Table.load(frames[0]);
    handleTaps(table, pacer, guard);
  }
  setClock(time);
  guard.timeScale = scale;
  pacer.add(frames, scale);
  reactions.forEach(showReaction);
  noteElsewhere(update);
}

followTheme();
ready();
allowSound(true);
startShell();
watchInput(() => feed.restart());
setInterval(showCountdown, 250, board);
setInterval(cueLastSeconds, 250);

document.addEventListener("visibilitychange", () => feed.restart());
addEventListener("online", () => feed.restart());
on("visibility_changed", ({ is_visible }) => {
  minimised = !is_visible;
  feed.restart();
});
// boot.js has found the browser too old. Polls would only keep the chat quiet.
if (!document.documentElement.hasAttribute("data-failed"))
  feed.follow({
    version: document.body.dataset.version ?? "",
    isInView: () => !(document.hidden || minimised),
    poll: (cursor, cancel) => get("updates", { ...cursor, idle: idleSeconds().toFixed(1) }, cancel),
    receive,
    showOffline,
    showRefused,
    reload: () => location.reload(),
  });
