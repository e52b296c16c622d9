// What can be tapped on the page: where each control is, and what it means.

import { all } from "../../../viewer/static/dom.js";
import { buttons } from "./buttons.js";

/** @import { Control } from "./types.js" */

/**
 * @param {HTMLElement} node A button, or a dialog for its backdrop.
 * @returns {Control}
 */
export function controlOf(node) {
  const { prompt, move, preset, append, tap, partOf = "" } = node.dataset;
  const dialog = node.closest("dialog")?.id ?? "";
  // A card that is lifted means "put me down". A preset has its whole meaning in its value.
  const pressed = preset ? "" : node.getAttribute("aria-pressed");
  const words = [dialog, prompt, move, preset, append, tap, node.getAttribute("value"), pressed];
  const closes = tap === "dismiss" || node instanceof HTMLDialogElement;
  const commands = tap === "command" || tap === "choose";
  return {
    node,
    meaning: words.filter(Boolean).join(" "),
    partOf,
    decides: Boolean(move || preset) || append !== undefined || closes || commands,
    dialog,
    box: node.getBoundingClientRect(),
  };
}

/** An open dialog keeps all else from being tapped. */
export const liveControls = () =>
  buttons("button:enabled:not([aria-disabled])", all("dialog[open]").at(-1) ?? document).map(
    controlOf,
  );
