// Keeping a live page current: by its event stream, or by asking when that does not get through.

import { show } from "./board.js";
import { serverTime, setClock, showCountdown } from "./clock.js";
import { maybe, one, parse } from "./dom.js";
import { Moments } from "./moments.js";
import { allowSound, toggleSound } from "./speaker.js";

const board = one("#board");
const offline = one("#offline");
const { events = "", poll = "", version } = board.dataset;
const television = document.documentElement.matches(".television");

const LATE = 2; // Seconds by which a ping is late if a tunnel has held it back.
const SILENT = 25; // Seconds without a ping, after which a stream is given up.

/** @type {(root: ParentNode) => import("./moments.js").Moment[]} */
const momentsIn = (root) => JSON.parse(maybe("#moments", root)?.dataset.moments ?? "[]");
const moments = new Moments(momentsIn(board).at(-1)?.move ?? 0);

let shown = { time: 0, html: "", tag: "" };
/** @type {EventSource | null} */
let stream = null;
let opened = 0;
let drawTimer = 0;
let lastPing = -Infinity;

/** @param {number} seconds */
const sleep = (seconds) => new Promise((wake) => setTimeout(wake, 1000 * seconds));

/** @param {HTMLElement} next */
function draw(next) {
  clearTimeout(drawTimer);
  const coming = momentsIn(next);
  // The final scores have no place for a banner, so they wait for those of the last move.
  if (maybe(".final", next) && !maybe(".final", board)) {
    moments.announce(coming.slice(0, -1));
    if (moments.isShowing) {
      drawTimer = setTimeout(draw, 100, next);
      return;
    }
  }
  show(board, next);
  moments.announce(coming);
}

/**
 * @param {string} html
 * @param {number} time
 */
function receive(html, time, tag = "") {
  if (time < shown.time) return;
  // A page that was slow to load set its clock late.
  if (time > serverTime()) setClock(time);
  if (html !== shown.html) draw(parse(html).body);
  shown = { time, html, tag };
  showCountdown(board);
}

function connect() {
  disconnect();
  stream = new EventSource(events);
  opened = serverTime();
  stream.onerror = () => {
    lastPing = -Infinity;
  };
  stream.addEventListener("board", (event) => receive(event.data, Number(event.lastEventId)));
  stream.addEventListener("ping", (event) => {
    // The server has been upgraded, and its boards may need newer style sheets.
    if (event.data !== version) location.reload();
    lastPing = serverTime() - Number(event.lastEventId) < LATE ? serverTime() : -Infinity;
    offline.hidden = true;
  });
}

function disconnect() {
  stream?.close();
  stream = null;
  lastPing = -Infinity;
}

async function pollOnce() {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), 8000);
  try {
    const headers = { "If-None-Match": shown.tag };
    const answer = await fetch(poll, { headers, signal: timeout.signal });
    // A tunnel that has lost us may say 404 too, but not with our header.
    const time = Number(answer.headers.get("Hanpan-Time"));
    if (time && answer.status === 404) location.reload();
    offline.hidden = !!time && answer.status < 400;
    if (!offline.hidden) return;
    setClock(time);
    if (answer.ok) receive(await answer.text(), time, answer.headers.get("ETag") ?? "");
  } catch {
    offline.hidden = false;
  }
}

// A final page is followed too: a name on it may be erased, or its address replaced.
async function follow() {
  for (;;) {
    const refused = stream?.readyState === EventSource.CLOSED;
    if (
      !document.hidden &&
      (!stream || refused || serverTime() - Math.max(lastPing, opened) > SILENT)
    ) {
      if (refused) await sleep(3);
      connect();
    }
    await sleep(0.8);
    if (!document.hidden && serverTime() - lastPing > SILENT) await pollOnce();
  }
}

// A browser allows a site few connections, so a tab that nobody sees gives its own back.
function onVisibility() {
  if (document.hidden) return disconnect();
  connect();
  if (television) navigator.wakeLock?.request("screen").catch(() => {});
}

allowSound(television);
maybe("[data-sound-switch]")?.addEventListener("click", toggleSound);
setClock(Number(board.dataset.now));
document.addEventListener("visibilitychange", onVisibility);
onVisibility();
follow();
showCountdown(board);
setInterval(showCountdown, 250, board);
