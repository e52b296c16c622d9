// Counts down to the table's deadline, by the server's time.

let skew = 0;

export function setClock(serverTime) {
  skew = serverTime - Date.now() / 1000;
}

export function tick() {
  const clock = document.querySelector("[data-deadline]");
  if (!clock) return;
  const left = Math.max(0, Math.ceil(clock.dataset.deadline - Date.now() / 1000 - skew));
  const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
  const [first, ...rest] = parts[0] ? parts : parts.slice(1);
  const text = [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("urgent", left <= 10);
}
