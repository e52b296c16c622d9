// Opens a Mini App in a frame, as Telegram Web does, and answers the events that it sends.

import { one } from "../../../../viewer/static/dom.js";

const holder = one("#mini-app");
/** @type {HTMLIFrameElement | null} */
let frame = null;
let whenClosed = () => {};

/** Of the app that is open, if one is. */
export let address = "";

/**
 * @param {string} url
 * @param {() => void} onClose
 */
export function open(url, onClose) {
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), {
    src: url,
    title: one(".title", holder).firstChild?.textContent,
  });
  frame.sandbox = "allow-scripts allow-same-origin";
  holder.append(frame);
  holder.hidden = false;
  [address] = url.split("#");
  whenClosed = onClose;
}

export function close() {
  frame?.remove();
  holder.hidden = true;
  address = "";
  whenClosed();
}

addEventListener("message", ({ source, data }) => {
  if (source !== frame?.contentWindow) return;
  const { eventType, eventData } = JSON.parse(data);
  if (eventType === "web_app_close") close();
  if (eventType === "web_app_open_link") window.open(eventData.url, "_blank", "noopener");
});
