// A bid of any amount, typed on a pad or a keyboard.

import { arm } from "../table.js";

const LONGEST = 4;

/** No digits erase the last one. */
export function typed(amount, digits) {
  const text = digits ? `${amount || ""}${digits}` : String(amount).slice(0, -1);
  return text.length > LONGEST ? amount : Number(text);
}

export function decoratePad(root, amount, { seat, data: { bids, payable } }) {
  const bid = root.querySelector("#bid");
  if (!bid) return;
  root.querySelector("#ask-pad output").textContent = amount.toLocaleString();
  const allowed = bids.least <= amount && amount <= bids.most && amount % bids.step === 0;
  const cost = payable.find((exact) => exact >= amount);
  const note = cost === undefined ? bid.dataset.bluff : cost > amount ? bid.dataset.costs.replace("%", cost) : "";
  bid.querySelector("small").textContent = allowed ? note : "";
  arm(bid, allowed && `${seat} bid ${amount}`, cost === undefined ? ["bluff"] : []);
}

export function allowTyping() {
  document.addEventListener("keydown", (event) => {
    const pad = document.querySelector("#ask-pad[open]");
    if (!pad) return;
    const keys = [...pad.querySelectorAll("[data-tap=digit]")];
    const key = keys.find(({ value }) => (value || "Backspace") === event.key);
    key?.click();
    if (key) pad.querySelector("#bid").focus();
  });
}
