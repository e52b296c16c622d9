// What a tap does. A button says so in its attributes:
//
// data-move    the move that it sends, in answer to its data-prompt
// data-then    dialogs to go through first, in which each data-append adds words to the move
// data-preset  the preset that it sets to its value
// data-tap     one of the `taps` below, or of the game's, which is given its value
// data-part-of the meaning (controls.js) of a button in the same place, which asks for this and more

import { all, one, within } from "../../../viewer/static/dom.js";
import { toggleSound } from "../../../viewer/static/speaker.js";
import { send } from "./api.js";
import { choiceOf } from "./buttons.js";
import { controlOf } from "./controls.js";
import { Moves } from "./moves.js";
import { say, words } from "./notices.js";
import { openPanel } from "./panel.js";
import { Refusal } from "./refusal.js";
import { shellTaps } from "./shell.js";
import { haptic, post } from "./telegram.js";

/** @import { Guard } from "./guard.js" */
/** @import { Pacer } from "./pacing.js" */
/** @import { Table } from "./table.js" */
/** @import { Answers } from "./types.js" */

function closeDialogs() {
  /** @type {HTMLDialogElement[]} */
  const open = all("dialog[open]");
  for (const dialog of open) dialog.close();
}

/** @param {string} name */
function openDialog(name) {
  closeDialogs();
  /** @type {HTMLDialogElement} */
  const dialog = one(`#ask-${name}`);
  dialog.showModal();
}

/** @param {MouseEvent} event */
const backdropOf = ({ target, offsetY }) =>
  target instanceof HTMLDialogElement && (offsetY < 0 || offsetY > target.offsetHeight) && target;

/**
 * @param {Table} table
 * @param {Pacer} pacer
 * @param {Guard} guard
 */
export function handleTaps(table, pacer, guard) {
  const moves = new Moves(table, {
    openDialog,
    closeDialogs,
    async sendMove(answer) {
      pacer.hurry();
      guard.expectFrame(true);
      try {
        await send("move", answer);
      } catch (error) {
        guard.expectFrame(false);
        throw error;
      }
    },
    fetchHint: () => send("hint"),
    say,
  });

  /** @type {Record<string, (value: string) => unknown>} */
  const taps = {
    open: openDialog,
    dismiss: closeDialogs,
    panel: openPanel,
    say,
    sound: toggleSound,
    hint: () => moves.hint(),
    ask: (route) => send(/** @type {keyof Answers} */ (route)),
    ...shellTaps(guard),
    react(name) {
      closeDialogs();
      return send("react", { name });
    },
  };

  /** @param {HTMLButtonElement} button */
  function act(button) {
    const { prompt = "", append, preset, tap = "" } = button.dataset;
    const { value } = button;
    const choice = choiceOf(button);
    if (choice) return moves.make(prompt, choice);
    if (append !== undefined) return moves.append(append);
    if (preset) return send("preset", { prompt, name: preset, value });
    if (tap in taps) return taps[tap](value);
    table.game.taps[tap](value);
    haptic({ type: "selection_change" });
    return table.refresh();
  }

  /**
   * @param {HTMLElement} node
   * @param {MouseEvent} event
   */
  function isMeant(node, { detail, x, y }) {
    const control = controlOf(node);
    // A key press has no point of its own.
    const { left, right, top, bottom } = control.box;
    const point = detail ? { x, y } : { x: (left + right) / 2, y: (top + bottom) / 2 };
    const slip = guard.judge(control, point);
    if (slip === "new") {
      say(words().changed);
      node.animate({ opacity: [0.3, 1] }, 250);
    }
    return !slip;
  }

  /** @param {HTMLButtonElement} button */
  async function press(button) {
    if (button.hasAttribute("aria-busy")) return;
    say("");
    button.setAttribute("aria-busy", "true");
    try {
      await act(button);
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      closeDialogs();
      say(error instanceof Refusal ? error.message : words().unsent);
      haptic({ type: "notification", notification_type: "error" });
    } finally {
      button.removeAttribute("aria-busy");
    }
  }

  document.addEventListener("click", (event) => {
    /** @type {HTMLButtonElement | null} */
    const button = within("button", event);
    /** @type {HTMLAnchorElement | null} */
    const link = within("a[href]", event);
    if (button && isMeant(button, event)) press(button);
    if (!button && within("#felt", event)) pacer.hurry();
    if (link) {
      // The viewer opens in the browser, so that the table stays where it is.
      event.preventDefault();
      post("web_app_open_link", { url: link.href });
    }
    const backdrop = backdropOf(event);
    if (backdrop && isMeant(backdrop, event)) closeDialogs();
  });
}
