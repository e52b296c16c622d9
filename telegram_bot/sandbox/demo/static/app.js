// What the person at the page does: taps, typing, changing chat and changing seat.

import { refresh } from "./live.js";
import * as miniApp from "./mini-app.js";

const { body } = document;
const [toast, alert, invite] = ["toast", "alert", "invite"].map((id) => document.getElementById(id));
let toastTimer;

function showToast(text, pane) {
  toast.textContent = text;
  (pane?.offsetParent ? pane : document.querySelector("main")).append(toast);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 3000);
}

/** The address keeps the person and the pane through a reload. */
function open(pane) {
  body.dataset.open = pane;
  history.replaceState(null, "", `/?${new URLSearchParams({ person: body.dataset.person, pane })}`);
  refresh();
}

function become(person) {
  body.dataset.person = person;
  toast.textContent = "";
  open(body.dataset.open);
  if (miniApp.address) launch(miniApp.address);
}

function launch(url) {
  return act({ type: "launch", url, dark: matchMedia("(prefers-color-scheme: dark)").matches });
}

async function act(action, pane) {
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
    alert.querySelector("p").textContent = next.alert;
    alert.showModal();
  }
}

function say(text, pane) {
  pane.querySelector(".menu").hidden = true;
  pane.querySelector(".composer").reset();
  pane.querySelector(".scroller").scrollTop = 0;
  if (text) act({ type: "say", chat: pane.id, text }, pane);
}

function offerCommands(pane, typed) {
  const menu = pane.querySelector(".menu");
  for (const command of menu.children) command.hidden = !command.dataset.say.startsWith(typed);
  menu.hidden = !typed || !menu.querySelector(":not([hidden]) > b");
}

// A button's data attribute says what it does.
const BUTTONS = {
  async press(data, pane, button) {
    const message = Number(button.closest("[data-message]").dataset.message);
    button.ariaBusy = true;
    await act({ type: "press", chat: pane.id, message, data }, pane);
    button.ariaBusy = false;
  },
  say,
  become,
  launch,
  quit: miniApp.close,
  show: open,
  follow: (url) => act({ type: "follow", url }),
  speak: (language) => act({ type: "speak", language }),
  menu: (_, pane) => offerCommands(pane, pane.querySelector(".menu").hidden ? "/" : ""),
  invite(name) {
    invite.querySelector("input").value = name;
    invite.showModal();
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  for (const [name, value] of Object.entries(button?.dataset ?? {})) {
    BUTTONS[name](value, button.closest(".chat"), button);
  }
});

for (const pane of document.querySelectorAll(".chat")) {
  const composer = pane.querySelector(".composer");
  composer.addEventListener("input", () => offerCommands(pane, composer.text.value));
  composer.addEventListener("submit", (event) => {
    event.preventDefault();
    say(composer.text.value.trim(), pane);
  });
}

invite.addEventListener("submit", ({ target, submitter }) => {
  if (submitter.value) act({ type: "invite", ...Object.fromEntries(new FormData(target)) });
});

const pane = new URLSearchParams(location.search).get("pane");
open(document.getElementById(`tab-${pane}`) ? pane : "group");
