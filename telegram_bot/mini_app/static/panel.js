// The drawer in which things are looked up. It is fetched when opened, and kept current while open:
// at each frame unless it is data-settled, and by the clock too while it is data-pending.

import { maybe, one, parse } from "../../../viewer/static/dom.js";
import { showSoundSwitches } from "../../../viewer/static/speaker.js";
import { get } from "./api.js";
import { Refusal } from "./refusal.js";

/** @type {HTMLDialogElement} */
const panel = one("#panel");
let wanted = "";
let latest = 0;
let timer = 0;

/** @param {string} name */
async function load(name) {
  const mine = ++latest;
  const { html } = await get("panel", { name });
  if (mine !== latest) return;
  Idiomorph.morph(panel, parse(html).body.childNodes, { morphStyle: "innerHTML" });
  showSoundSwitches();
  clearTimeout(timer);
  if (maybe("[data-pending]", panel)) timer = setTimeout(refreshPanel, 1500);
}

/** @param {string} name */
export async function openPanel(name) {
  wanted = name;
  await load(name);
  if (panel.open) return;
  panel.showModal();
  panel.focus(); // Or WebKit would ring the first button.
}

export function refreshPanel() {
  if (!panel.open || maybe("[data-settled]", panel)) return;
  load(wanted).catch((error) => {
    // What it offered has gone. As for a lost connection, the feed reports it.
    if (error instanceof Refusal && error.status === 409) panel.close();
    else timer = setTimeout(refreshPanel, 1500);
  });
}
