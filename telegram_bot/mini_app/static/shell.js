// The app around the table: its menus' commands, going to another table, and Android's Back.

import { all, maybe, one } from "../../../viewer/static/dom.js";
import { send } from "./api.js";
import { Following } from "./following.js";
import { idleSeconds } from "./input.js";
import { say, showOffline } from "./notices.js";
import { openPanel, refreshPanel } from "./panel.js";
import { on, post } from "./telegram.js";

/** @import { Guard } from "./guard.js" */
/** @import { Refusal } from "./refusal.js" */
/** @import { Update } from "./types.js" */

const following = new Following();
let shownAt = 0;
let timeScale = 1;

/** @returns {HTMLDialogElement[]} */
const openDialogs = () => all("dialog[open]");

const isReading = () => !!maybe("dialog[open]");

/**
 * Every table has the same page, which the browser has kept. Telegram's words go along.
 * @param {string} place A table's key, or "home".
 */
function go(place) {
  location.replace(place + location.hash);
}

/** @param {Guard} guard */
export function shellTaps(guard) {
  /** @param {string} line */
  async function command(line) {
    // What is tapped outside a drawer changes the screen that it is on.
    guard.expectFrame(!isReading());
    const outcome = await send("command", { line }).catch((error) => {
      guard.expectFrame(false);
      throw error;
    });
    if (outcome.go) go(outcome.go);
    return outcome;
  }

  return {
    go,
    /** @param {string} line */
    async command(line) {
      const { said } = await command(line);
      for (const dialog of openDialogs()) dialog.close();
      say(said);
    },
    /** @param {string} line An option's, after which the menu stays open. */
    async choose(line) {
      await command(line);
      refreshPanel();
    },
    /** @param {string} line */
    async review(line) {
      await command(line);
      await openPanel(line);
    },
  };
}

/** Android gives Back to the page only while Telegram's back button shows. */
function closeDialogsOnBack() {
  let isVisible = false;
  new MutationObserver(() => {
    if (isVisible === isReading()) return;
    isVisible = !isVisible;
    post("web_app_setup_back_button", { is_visible: isVisible });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  post("web_app_setup_back_button", { is_visible: false });
  on("back_button_pressed", () => openDialogs().at(-1)?.close());
}

/** boot.js stops watching, and forgets its retries. */
function started() {
  if (document.documentElement.hasAttribute("data-started")) return;
  document.documentElement.setAttribute("data-started", "");
  history.replaceState(null, "");
}

export function noteShown() {
  shownAt = performance.now();
  started();
}

/** @param {Update} update */
export function noteElsewhere({ elsewhere, stay, scale }) {
  following.note(elsewhere, stay);
  timeScale = scale;
  const isAwaited = elsewhere.some(([, , awaited]) => awaited);
  document.body.toggleAttribute("data-awaited", isAwaited);
}

/**
 * Telegram keeps a window's first `initData`, so only closing the window gets a fresh one.
 * @param {Refusal} refusal
 */
export function showRefused({ status, message }) {
  /** @type {HTMLTemplateElement} */
  const notice = one("#refused");
  for (const dialog of openDialogs()) dialog.close();
  one("#board").replaceChildren(notice.content.cloneNode(true));
  one("#board h1").textContent = message;
  one("#to-home").hidden = status === 401 || location.pathname.endsWith("/home");
  /** @type {(selector: string, act: () => void) => void} */
  const whenTapped = (selector, act) =>
    one(selector).addEventListener("click", (event) => {
      event.stopPropagation();
      act();
    });
  whenTapped("#to-home", () => go("home"));
  whenTapped("#quit", () => post("web_app_close"));
  showOffline(false);
  started();
}

export function startShell() {
  closeDialogsOnBack();
  const timer = setInterval(() => {
    const calm = Math.min(idleSeconds(), (performance.now() - shownAt) / 1000);
    const next = following.due(calm / timeScale, isReading());
    if (!next) return;
    clearInterval(timer);
    go(next);
  }, 250);
}
