// Moments in the reader's own time, by those of Telegram's format letters that the bot uses.

import { all } from "../../../../viewer/static/dom.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const LETTERS = { w: { weekday: "short" }, t: { hour: "numeric", minute: "2-digit" } };

/**
 * @param {number} unix
 * @param {string} format
 * @param {string} language
 */
export function spell(unix, format, language) {
  if (format === "r") {
    const seconds = unix - Date.now() / 1000;
    const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= 2 * size) ?? ["second", 1];
    return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
  }
  const options = Object.assign({}, ...[...format].map((letter) => LETTERS[letter]));
  return new Date(unix * 1000).toLocaleString(language, options);
}

export function showTimes(selector = "time[data-format]") {
  for (const time of all(selector)) {
    const { unix, format } = time.dataset;
    if (format) time.textContent = spell(Number(unix), format, document.documentElement.lang);
  }
}
