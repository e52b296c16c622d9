// The Play button: what the lifted cards make, as the server has listed it, or why not.

import { arm } from "../table.js";

function readingsOf(cards, { combinations }) {
  const keyBy = (field) => cards.map((card) => card[field]).join(" ");
  return combinations[keyBy("word")] ?? combinations[keyBy("rank")] ?? [];
}

/** `cards` are in rising order. */
export function decoratePlay(root, cards, { seat, data }) {
  const play = root.querySelector("#play-cards");
  if (!play) return;
  const readings = readingsOf(cards, data);
  const legal = readings.filter(({ refusal }) => !refusal);
  const shown = legal[0] ?? readings[0];
  play.querySelector("b").textContent = shown?.name ?? (cards.length ? "" : play.dataset.idle);
  play.querySelector("small").textContent = shown ? (shown.refusal ?? "") : cards.length ? play.dataset.nothing : "";

  const then = cards.flatMap(({ word }) => data.then[word] ?? []);
  const moveOf = ({ phoenix }) => {
    const words = cards.map(({ word }) => (word === "PHX" && phoenix ? `PHX=${phoenix}` : word));
    return `${seat} play ${words.join(" ")}`;
  };
  arm(play, legal.length === 1 && moveOf(legal[0]), then);

  // Only the Phoenix can give several readings.
  const choices = root.querySelector("#ask-phoenix .choices");
  if (legal.length < 2 || !choices) return;
  Object.assign(play, { disabled: false, value: "phoenix" }).dataset.tap = "open";
  choices.replaceChildren();
  for (const reading of legal) {
    const choice = Object.assign(document.createElement("button"), { className: "key", textContent: reading.name });
    choice.dataset.prompt = play.dataset.prompt;
    arm(choice, moveOf(reading), then);
    choices.append(choice);
  }
}
