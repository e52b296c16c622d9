// A purse in Kuhhandel: the cards that are picked, and whom they challenge. See table.js for the methods.

import { arm } from "../table.js";
import { allowTyping, decoratePad, typed } from "./pad.js";

const count = (cards, value) => cards.filter((card) => card === Number(value)).length;

export default class Kuhhandel {
  #money = [];

  /** `state` holds what is chosen for one `prompt`: `picked` cards, a `challenge`, a bid's `amount`. */
  constructor(table, state) {
    this.state = state;
    this.taps = {
      pick: (value) => count(state.picked, value) < count(this.#money, value) && state.picked.push(Number(value)),
      unpick: (value) => state.picked.splice(state.picked.indexOf(Number(value)), 1),
      clear: () => (state.picked = []),
      challenge: (which) => (state.challenge = state.challenge === which ? "" : which),
      digit: (digits) => (state.amount = typed(state.amount, digits)),
    };
    allowTyping();
  }

  decorate(root, frame) {
    const { state } = this;
    const { money, suggested } = frame.data;
    const prompt = root.querySelector("#send, #bid")?.dataset.prompt ?? "";
    if (state.prompt !== prompt) Object.assign(state, { prompt, picked: [...suggested], challenge: "", amount: 0 });
    this.#money = money;

    for (const note of root.querySelectorAll("[data-tap=pick]")) {
      const left = count(money, note.value) - count(state.picked, note.value);
      note.querySelector("i").textContent = `×${left}`;
      note.classList.toggle("spent", !left);
    }
    for (const note of root.querySelectorAll("[data-tap=unpick]")) {
      note.querySelector("i").textContent = `×${count(state.picked, note.value)}`;
      note.hidden = !count(state.picked, note.value);
    }
    root.querySelector("#picked .hint")?.toggleAttribute("hidden", state.picked.length > 0);
    for (const button of root.querySelectorAll("[data-tap=challenge]")) {
      button.setAttribute("aria-pressed", button.value === state.challenge);
    }
    root.querySelector("#auction")?.classList.toggle("main", !state.challenge);
    this.#decorateSend(root.querySelector("#send"), frame);
    decoratePad(root, state.amount, frame);
  }

  select([verb, ...words]) {
    if (verb === "trade") this.state.challenge = words.splice(0, 2).join(" ");
    if (verb === "bid") this.state.amount = Number(words[0]);
    else this.state.picked = words.map(Number);
  }

  sent() {
    this.state.amount = 0;
  }

  #decorateSend(send, { seat, data: { counted } }) {
    if (!send) return;
    const { picked, challenge } = this.state;
    const { verb, least, lost, short } = send.dataset;
    const total = picked.reduce((sum, value) => sum + value, 0);
    const over = Number(least) && total - least;
    send.querySelector("span").textContent = total.toLocaleString();
    const note = over > 0 ? lost : over < 0 ? short : counted[picked.length];
    send.querySelector("small").textContent = note.replace("%", Math.abs(over));
    // An offer of nothing is legal, but is not to be suggested.
    send.classList.toggle("main", picked.length > 0);
    const ready = over >= 0 && (verb !== "trade" || challenge);
    arm(send, ready && [seat, verb, ...(challenge ? [challenge] : []), ...picked].join(" "));
  }
}
