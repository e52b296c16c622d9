// Stepping through a game without leaving the page. Each position is still a page of its own.

import { show } from "./board.js";
import { one, parse, within } from "./dom.js";

const board = one("#board");
const offline = one("#offline");
/** @type {HTMLFormElement} */
const form = one("#controls");
/** @type {HTMLInputElement} */
const slider = one("[name=move]", form);
/** @returns {HTMLSelectElement} */
const seatChoice = () => one("[name=seat]", form);

let fetching = false;
/** @type {number | undefined} */
let timer;

function address() {
  const chosen = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return `${form.action}?${new URLSearchParams(chosen.filter(([, value]) => value))}`;
}

// One request at a time: a slider that is dragged, or a key that is held, skips what is between.
async function catchUp() {
  if (fetching) return;
  fetching = true;
  try {
    for (let shown = ""; shown !== address(); ) {
      shown = address();
      const answer = await fetch(shown);
      if (!answer.ok) throw new Error(answer.statusText);
      display(parse(await answer.text()));
      offline.hidden = true;
    }
    remember();
  } catch {
    offline.hidden = false;
    stop();
  }
  fetching = false;
}

/** @param {Document} page */
function display(page) {
  const [move, seat] = [slider.value, seatChoice().value];
  show(board, one("#board", page));
  [slider.value, seatChoice().value] = [move, seat];
  one("#languages").replaceWith(one("#languages", page));
  markPlaying();
}

// Browsers limit how often the address may change.
let remembering = 0;
function remember() {
  clearTimeout(remembering);
  remembering = setTimeout(() => history.replaceState(null, "", address()), 150);
}

/** @param {number} move */
function go(move) {
  slider.value = String(move);
  return catchUp();
}

function markPlaying() {
  one("#autoplay").setAttribute("aria-pressed", String(timer !== undefined));
}

function stop() {
  clearInterval(timer);
  timer = undefined;
  markPlaying();
}

function togglePlaying() {
  if (timer !== undefined) return stop();
  const advance = () => (slider.value === slider.max ? stop() : go(slider.valueAsNumber + 1));
  timer = setInterval(advance, 1100);
  go(slider.value === slider.max ? 0 : slider.valueAsNumber + 1);
  markPlaying();
}

/** @param {string} step The id of a button. */
function take(step) {
  stop();
  const near = { previous: -1, next: 1 }[step];
  go(near ? slider.valueAsNumber + near : Number(one(`#${step}`).dataset.move));
}

form.addEventListener("input", (event) => {
  if (event.target === slider) stop();
  catchUp();
});

form.addEventListener("click", (event) => {
  const step = within("[data-move]", event);
  if (within("#autoplay", event)) togglePlaying();
  if (!step || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!step.dataset.seat) return take(step.id);
  // A mistake is shown as its player saw it.
  stop();
  seatChoice().value = step.dataset.seat;
  const seat = `#seat-${step.dataset.seat}`;
  go(Number(step.dataset.move)).then(() => one(seat).scrollIntoView());
});

document.addEventListener("keydown", (event) => {
  const leap = event.shiftKey ? "-score" : "";
  const action = {
    ArrowLeft: () => take(`previous${leap}`),
    ArrowRight: () => take(`next${leap}`),
    Home: () => go(0),
    End: () => go(Number(slider.max)),
    " ": within("button, select", event) ? null : togglePlaying,
  }[event.key];
  if (action && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    action();
  }
});

document.documentElement.classList.add("scripted");
markPlaying();
