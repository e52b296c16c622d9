// A bid of any amount, typed on a pad or a keyboard.

import { maybe, one } from "../../../viewer/static/dom.js";
import { buttons, setChoice } from "../static/buttons.js";

/** @import { Frame } from "../static/types.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Data } from "./types.js" */

/**
 * @param {ParentNode} root
 * @param {Selection} selection
 * @param {Frame<Data>} frame
 */
export function decoratePad(root, selection, frame) {
  const [button] = buttons("#bid", root);
  if (!button) return;
  const { amount } = selection.state;
  const { bluff = "", costs = "" } = button.dataset;
  const bid = selection.bid(frame);
  const { bids, said } = frame.data;
  const fault = amount ? selection.faultOf(bids) : null;
  let note = fault ? said[fault] : "";
  if (bid && bid.cost !== amount)
    note = bid.cost === undefined ? bluff : costs.replace("%", String(bid.cost));
  one("#ask-pad output", root).textContent = amount.toLocaleString();
  one("span", button).textContent = amount ? amount.toLocaleString() : "";
  one("small", button).textContent = note;
  setChoice(button, bid);
  const question = maybe("#ask-bluff", root);
  if (!question) return;
  one("h2", question).textContent = said.bluff.replace("%", amount.toLocaleString());
  one("[data-append]", question).textContent = said.yes.replace("%", amount.toLocaleString());
}

export function allowTyping() {
  document.addEventListener("keydown", (event) => {
    const pad = maybe("#ask-pad[open]");
    if (!pad) return;
    const key = buttons("[data-tap=digit]", pad).find(
      ({ value }) => (value || "Backspace") === event.key,
    );
    if (!key) return;
    key.click();
    one("#bid", pad).focus();
  });
}
