// Moments in the reader's own time, by those of Telegram's format letters that the bot uses.

const language = document.documentElement.lang;
const relative = new Intl.RelativeTimeFormat(language);
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];
const LETTERS = { w: { weekday: "short" }, t: { hour: "numeric", minute: "2-digit" } };

function spell(unix, format) {
  if (format === "r") {
    const seconds = unix - Date.now() / 1000;
    const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= 2 * size) ?? ["second", 1];
    return relative.format(Math.round(seconds / size), unit);
  }
  const options = Object.assign({}, ...[...format].map((letter) => LETTERS[letter]));
  return new Date(unix * 1000).toLocaleString(language, options);
}

export function showTimes(selector = "time[data-format]") {
  for (const time of document.querySelectorAll(selector)) {
    const { unix, format } = time.dataset;
    if (format) time.textContent = spell(Number(unix), format);
  }
}

setInterval(() => showTimes("time[data-format=r]"), 1000);
