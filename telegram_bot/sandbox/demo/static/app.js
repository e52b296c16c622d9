// What the person at the page does: taps, typing, changing chat and changing seat.

import { all, one, within } from "../../../../viewer/static/dom.js";
import { refresh } from "./live.js";
import * as miniApp from "./mini-app.js";

/**
 * What the server tells the page to do after an action.
 * @typedef {Partial<Record<"person" | "open" | "app" | "toast" | "alert", string>>} Next
 */

const { body } = document;
const toast = one("#toast");
/** @type {HTMLDialogElement} */
const alert = one("#alert");
/** @type {HTMLDialogElement} */
const invite = one("#invite");
let toastTimer = 0;

/** @type {(pane: HTMLElement) => HTMLFormElement} */
const composerOf = (pane) => one(".composer", pane);

/**
 * @param {string} text
 * @param {HTMLElement} [pane]
 */
function showToast(text, pane) {
  toast.textContent = text;
  (pane?.offsetParent ? pane : one("main")).append(toast);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), 3000);
}

/**
 * The address keeps the person and the pane through a reload.
 * @param {string} pane
 */
function open(pane) {
  body.dataset.open = pane;
  history.replaceState(
    null,
    "",
    `/?${new URLSearchParams({ person: body.dataset.person ?? "", pane })}`,
  );
  refresh();
}

/** @param {string} person */
function become(person) {
  body.dataset.person = person;
  toast.textContent = "";
  open(body.dataset.open ?? "group");
  if (miniApp.address) launch(miniApp.address);
}

/** @param {string} url */
function launch(url) {
  return act({ type: "launch", url, dark: matchMedia("(prefers-color-scheme: dark)").matches });
}

/**
 * @param {{type: string} & Record<string, unknown>} action
 * @param {HTMLElement} [pane]
 */
async function act(action, pane) {
  /** @type {Next} */
  const next = await fetch(`/demo/act?person=${body.dataset.person}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(action),
  })
    .then((answer) => answer.json())
    .catch(() => ({ toast: body.dataset.offline }));
  if (next.person) become(next.person);
  if (next.open) open(next.open);
  if (next.app) {
    miniApp.open(next.app, () => open("private"));
    open("table");
  }
  if (next.toast) showToast(next.toast, pane);
  if (next.alert) {
    one("p", alert).textContent = next.alert;
    alert.showModal();
  }
}

/**
 * @param {string} text
 * @param {HTMLElement} pane
 */
function say(text, pane) {
  one(".menu", pane).hidden = true;
  composerOf(pane).reset();
  one(".scroller", pane).scrollTop = 0;
  if (text) act({ type: "say", chat: pane.id, text }, pane);
}

/**
 * @param {HTMLElement} pane
 * @param {string} typed
 */
function offerCommands(pane, typed) {
  const menu = one(".menu", pane);
  for (const command of all(":scope > *", menu)) {
    command.hidden = !command.dataset.say?.startsWith(typed);
  }
  menu.hidden = !typed || !menu.querySelector(":not([hidden]) > b");
}

/**
 * What a button does, by the name of its data attribute, which gives it a value.
 * @type {Partial<Record<string, (value: string) => void>>}
 */
const BUTTONS = {
  become,
  launch,
  quit: miniApp.close,
  show: open,
  follow: (url) => act({ type: "follow", url }),
  speak: (language) => act({ type: "speak", language }),
  friends: () => act({ type: "friends" }),
  invite(name) {
    /** @type {HTMLInputElement} */
    const input = one("input", invite);
    input.value = name;
    invite.showModal();
  },
};

/**
 * The same, for the buttons that act on the chat which they are in.
 * @type {Partial<Record<string, (value: string, pane: HTMLElement, button: HTMLElement) => void>>}
 */
const CHAT_BUTTONS = {
  async press(data, pane, button) {
    const message = Number(button.closest("[data-message]")?.getAttribute("data-message"));
    button.ariaBusy = "true";
    await act({ type: "press", chat: pane.id, message, data }, pane);
    button.ariaBusy = "false";
  },
  say,
  menu: (_, pane) => offerCommands(pane, one(".menu", pane).hidden ? "/" : ""),
};

document.addEventListener("click", (event) => {
  const [button, pane] = [within("button", event), within(".chat", event)];
  if (!button) return;
  for (const [name, value = ""] of Object.entries(button.dataset)) {
    BUTTONS[name]?.(value);
    if (pane) CHAT_BUTTONS[name]?.(value, pane, button);
  }
});

for (const pane of all(".chat")) {
  const composer = composerOf(pane);
  /** @type {HTMLInputElement} */
  const input = one("[name=text]", composer);
  composer.addEventListener("input", () => offerCommands(pane, input.value));
  composer.addEventListener("submit", (event) => {
    event.preventDefault();
    say(input.value.trim(), pane);
  });
}

invite.addEventListener("submit", ({ submitter }) => {
  /** @type {HTMLFormElement} */
  const form = one("form", invite);
  if (submitter?.getAttribute("value"))
    act({ type: "invite", ...Object.fromEntries(new FormData(form)) });
});

const pane = new URLSearchParams(location.search).get("pane");
open(pane && document.getElementById(`tab-${pane}`) ? pane : "group");
