// The drawer in which things are looked up. It is fetched when opened, and kept current while open.

import { maybe, one, parse } from "../../../viewer/static/dom.js";
import { showSoundSwitches } from "../../../viewer/static/speaker.js";
import { get } from "./api.js";
import { Refusal } from "./refusal.js";

/** @type {HTMLDialogElement} */
const panel = one("#panel");
let wanted = "";
let latest = 0;
let timer = 0;
/** A reader's own unfolding of the rules survives a refresh. */
const KEEP_UNFOLDED = { beforeAttributeUpdated: (/** @type {string} */ name) => name !== "open" };

/** @param {string} name */
async function load(name) {
  const mine = ++latest;
  const { html } = await get("panel", { name });
  if (mine !== latest) return;
  const options = /** @type {const} */ ({ morphStyle: "innerHTML", callbacks: KEEP_UNFOLDED });
  Idiomorph.morph(panel, parse(html).body.childNodes, options);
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
  if (!panel.open) return;
  load(wanted).catch((error) => {
    // What it offered has gone. As for a lost connection, the feed reports it.
    if (error instanceof Refusal && error.status === 409) panel.close();
    else timer = setTimeout(refreshPanel, 1500);
  });
}
