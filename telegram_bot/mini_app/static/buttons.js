// Writes a move on a button, and reads it back.

/** @import { Choice } from "./types.js" */

/**
 * The buttons that match, with their type.
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {HTMLButtonElement[]}
 */
export const buttons = (selector, root) =>
  [...root.querySelectorAll(selector)].filter((found) => found instanceof HTMLButtonElement);

/**
 * Gives a button the move that the selection makes. With none, or with no prompt, it is disabled.
 * @param {HTMLButtonElement} button
 * @param {Choice | null} choice
 */
export function setChoice(button, choice) {
  button.disabled = !(choice && button.dataset.prompt);
  const { move = "", dialogs = [] } = choice ?? {};
  button.setAttribute("data-picked", "");
  button.setAttribute("data-move", move);
  button.setAttribute("data-then", dialogs.join(" "));
}

/**
 * @param {HTMLElement} button
 * @returns {Choice | null}
 */
export function choiceOf({ dataset: { move, then } }) {
  return move ? { move, dialogs: then ? then.split(" ") : [] } : null;
}
