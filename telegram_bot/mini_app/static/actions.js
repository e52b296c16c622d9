// What a tap does. A button says so in its attributes:
//
// data-move    the move that it sends, in answer to its data-prompt
// data-then    dialogs to go through first, in which each data-append adds words to the move
// data-preset   the preset that it sets to its value
// data-tap     one of the `taps` below, or of the game's, which is given its value

import { Refusal, send } from "./api.js";
import { isSecondTap, isSettled, noteTap } from "./guard.js";
import { say, words } from "./notices.js";
import { openPanel } from "./panel.js";
import { haptic, post } from "./telegram.js";

const wordsOf = (move) => move.split(" ").slice(1);

function dismiss() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

function open(name) {
  dismiss();
  document.getElementById(`ask-${name}`).showModal();
}

export function handleTaps(table, pacer) {
  let pending = null;
  let answered = null;

  async function proceed({ prompt, move, then: [dialog, ...then] }) {
    pending = { prompt, move, then };
    if (dialog) return open(dialog);
    dismiss();
    // A second tap, before the frame that shows the first.
    if (answered?.frame === table.frame && answered.prompt === prompt) return;
    const { frame } = table;
    pacer.hurry();
    await send("move", { prompt, move });
    answered = { frame, prompt };
    table.game.sent(wordsOf(move));
    table.refresh();
  }

  const taps = {
    open,
    dismiss,
    panel: openPanel,
    ask: (name) => send(name),
    leave: () => post("web_app_close"),
    react(name) {
      dismiss();
      return send("react", { name });
    },
    async hint() {
      const { turn } = table.frame;
      const { move, lines } = await send("hint");
      if (table.frame.turn !== turn) return;
      table.game.select(wordsOf(move));
      table.refresh();
      say(lines.join("\n"));
    },
  };

  function act({ dataset: { prompt, move, then, append, preset, tap }, value }) {
    if (move) return proceed({ prompt, move, then: then ? then.split(" ") : [] });
    if (append !== undefined) return proceed({ ...pending, move: `${pending.move} ${append}`.trim() });
    if (preset) return send("preset", { prompt, name: preset, value });
    if (tap in taps) return taps[tap](value);
    table.game.taps[tap](value);
    haptic({ type: "selection_change" });
    return table.refresh();
  }

  async function press(button) {
    if (button.hasAttribute("aria-busy")) return;
    if (!isSettled(button)) return button.animate({ opacity: [0.3, 1] }, 250);
    // A selection decides nothing, and the move that it makes may follow at once.
    if (!(button.dataset.tap in table.game.taps)) noteTap();
    say("");
    button.setAttribute("aria-busy", "true");
    try {
      await act(button);
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      dismiss();
      say(error instanceof Refusal ? error.message : words().unsent);
      haptic({ type: "notification", notification_type: "error" });
    } finally {
      button.removeAttribute("aria-busy");
    }
  }

  document.addEventListener("click", (event) => {
    const [button, link] = ["button", "a[href]"].map((kind) => event.target.closest(kind));
    if (button) press(button);
    else if (event.target.closest("#felt")) pacer.hurry();
    if (link) {
      // The viewer opens in the browser, so that the table stays where it is.
      event.preventDefault();
      post("web_app_open_link", { url: link.href });
    }
    const outside = event.offsetY < 0 || event.offsetY > event.target.offsetHeight;
    if (event.target.matches("dialog") && outside && !isSecondTap()) {
      noteTap();
      dismiss();
    }
  });
}
