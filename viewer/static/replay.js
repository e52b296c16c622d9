// Stepping through a game without leaving the page. Each position is still a page of its own.

import { parse, show } from "./board.js";

const board = document.getElementById("board");
const form = document.getElementById("controls");
const offline = document.getElementById("offline");
const slider = form.elements.move;

let fetching = false;
let timer = null;

const address = () => {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  return `${form.action}?${new URLSearchParams(chosen)}`;
};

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

function display(page) {
  const [move, seat] = [slider.value, form.elements.seat.value];
  show(board, page.getElementById("board"));
  [slider.value, form.elements.seat.value] = [move, seat];
  document.getElementById("languages").replaceWith(page.getElementById("languages"));
  markPlaying();
}

// Browsers limit how often the address may change.
let remembering = null;
function remember() {
  clearTimeout(remembering);
  remembering = setTimeout(() => history.replaceState(null, "", address()), 150);
}

function go(move) {
  slider.value = move;
  return catchUp();
}

function markPlaying() {
  document.getElementById("autoplay").setAttribute("aria-pressed", timer !== null);
}

function stop() {
  clearInterval(timer);
  timer = null;
  markPlaying();
}

function togglePlaying() {
  if (timer !== null) return stop();
  const advance = () => (slider.value === slider.max ? stop() : go(slider.valueAsNumber + 1));
  timer = setInterval(advance, 1100);
  go(slider.value === slider.max ? 0 : slider.valueAsNumber + 1);
  markPlaying();
}

function take(step) {
  stop();
  const near = { previous: -1, next: 1 }[step];
  go(near ? slider.valueAsNumber + near : document.getElementById(step).dataset.move);
}

form.addEventListener("input", (event) => {
  if (event.target === slider) stop();
  catchUp();
});

form.addEventListener("click", (event) => {
  const step = event.target.closest("[data-move]");
  if (event.target.closest("#autoplay")) togglePlaying();
  if (!step || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!step.dataset.seat) return take(step.id);
  // A mistake is shown as its player saw it.
  stop();
  form.elements.seat.value = step.dataset.seat;
  const seat = `seat-${step.dataset.seat}`;
  go(step.dataset.move).then(() => document.getElementById(seat).scrollIntoView());
});

document.addEventListener("keydown", (event) => {
  const leap = event.shiftKey ? "-score" : "";
  const action = {
    ArrowLeft: () => take(`previous${leap}`),
    ArrowRight: () => take(`next${leap}`),
    Home: () => go(0),
    End: () => go(slider.max),
    " ": event.target.matches("button, select") ? null : togglePlaying,
  }[event.key];
  if (action && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    action();
  }
});

document.documentElement.classList.add("scripted");
markPlaying();
