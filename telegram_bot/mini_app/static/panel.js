// The drawer in which things are looked up. It is fetched when opened, and kept current while open.

import { one, parse } from "../../../viewer/static/dom.js";
import { get } from "./api.js";

/** @type {HTMLDialogElement} */
const panel = one("#panel");
let wanted = "";
let latest = 0;

async function load() {
  const mine = ++latest;
  const { html } = await get("panel", { name: wanted });
  if (mine === latest)
    Idiomorph.morph(panel, parse(html).body.childNodes, { morphStyle: "innerHTML" });
}

/** @param {string} name */
export async function openPanel(name) {
  wanted = name;
  await load();
  if (!panel.open) panel.showModal();
}

export function refreshPanel() {
  // The feed reports a lost connection, and the next frame tries again.
  if (panel.open) load().catch(() => {});
}
