// The Play button: what the lifted cards make, or why they cannot be played.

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
export function decoratePlay(root, selection, frame) {
  const [button] = buttons("#play-cards", root);
  if (!button) return;
  const plays = selection.plays(frame);
  const { idle, nothing, prompt } = button.dataset;
  const noPlay = selection.lifted.length ? { name: "", refusal: nothing } : { name: idle };
  const { name = "", refusal = "" } = plays.at(0) ?? noPlay;
  one("b", button).textContent = name;
  one("small", button).textContent = refusal;
  setChoice(button, selection.play(frame));

  const choices = maybe("#ask-phoenix .choices", root);
  if (plays.length < 2 || !choices) return;
  choices.replaceChildren();
  for (const play of plays) {
    const choice = Object.assign(document.createElement("button"), {
      className: "key",
      textContent: play.name,
    });
    choice.dataset.prompt = prompt;
    setChoice(choice, play);
    choices.append(choice);
  }
}
