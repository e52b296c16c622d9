// The Telegram app around the page: what it says at launch, and the events that pass both ways.

/** @import { TelegramEvents, Theme } from "./telegram-types.js" */

const launch = new URLSearchParams(location.hash.slice(1));
const HOSTS = ["https://web.telegram.org", location.origin];
const events = new EventTarget();

export const initData = launch.get("tgWebAppData") ?? "";
/** @type {Theme} */
export const launchTheme = JSON.parse(launch.get("tgWebAppThemeParams") ?? "{}");

/**
 * @param {string} eventType
 * @param {object} eventData
 */
export function post(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy)
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/**
 * @template {keyof TelegramEvents} Type
 * @param {Type} eventType
 * @param {(data: TelegramEvents[Type]) => void} listener
 */
export function on(eventType, listener) {
  events.addEventListener(eventType, (event) =>
    listener(/** @type {CustomEvent} */ (event).detail),
  );
}

/** @param {Record<string, string>} feedback */
export function haptic(feedback) {
  post("web_app_trigger_haptic_feedback", feedback);
}

export function ready() {
  post("web_app_ready");
  post("web_app_expand");
  // Or dragging a card downwards would close the app.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  for (const fact of ["theme", "viewport", "safe_area", "content_safe_area"])
    post(`web_app_request_${fact}`);
}

/**
 * @param {string} eventType
 * @param {unknown} detail
 */
function receiveEvent(eventType, detail) {
  events.dispatchEvent(new CustomEvent(eventType, { detail }));
}

// Each native app calls one of these, and Telegram Web sends messages.
window.TelegramGameProxy = { receiveEvent };
window.Telegram = { WebView: { receiveEvent } };
addEventListener("message", ({ source, origin, data }) => {
  if (source !== parent || !HOSTS.includes(origin) || typeof data !== "string") return;
  const { eventType, eventData } = JSON.parse(data);
  receiveEvent(eventType, eventData);
});
