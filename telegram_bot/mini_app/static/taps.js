// What a tap does. A button says so in its attributes:
//
// data-move    the move that it sends, in answer to its data-prompt
// data-then    dialogs to go through first, in which each data-append adds words to the move
// data-preset  the preset that it sets to its value
// data-tap     one of the `taps` below, or of the game's, which is given its value

import { all, one, within } from "../../../viewer/static/dom.js";
import { send } from "./api.js";
import { choiceOf } from "./buttons.js";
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
const isOnBackdrop = ({ target, offsetY }) =>
  target instanceof HTMLDialogElement && (offsetY < 0 || offsetY > target.offsetHeight);

/**
 * @param {Table} table
 * @param {Pacer} pacer
 * @param {Guard} guard
 */
export function handleTaps(table, pacer, guard) {
  const moves = new Moves(table, {
    openDialog,
    closeDialogs,
    sendMove(answer) {
      pacer.hurry();
      return send("move", answer);
    },
    fetchHint: () => send("hint"),
    say,
  });

  /** @type {Record<string, (value: string) => unknown>} */
  const taps = {
    open: openDialog,
    dismiss: closeDialogs,
    panel: openPanel,
    hint: () => moves.hint(),
    ask: (route) => send(/** @type {keyof Answers} */ (route)),
    ...shellTaps(),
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

  /** @param {HTMLButtonElement} button */
  async function press(button) {
    if (button.hasAttribute("aria-busy")) return;
    if (!guard.allows(button)) return button.animate({ opacity: [0.3, 1] }, 250);
    // A selection decides nothing, and the move that it makes may follow at once.
    const { tap = "" } = button.dataset;
    if (!(tap in table.game.taps)) guard.noteTap();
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
    if (button) press(button);
    else if (within("#felt", event)) pacer.hurry();
    if (link) {
      // The viewer opens in the browser, so that the table stays where it is.
      event.preventDefault();
      post("web_app_open_link", { url: link.href });
    }
    if (isOnBackdrop(event) && !guard.isSecondTap()) {
      guard.noteTap();
      closeDialogs();
    }
  });
}
