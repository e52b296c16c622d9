// Announces a table's moments, each once. core/text/moments.py says what a moment is.

import { all, maybe } from "./dom.js";
import { animateMoment, EFFECTS } from "./effects.js";
import { play } from "./speaker.js";

/**
 * @typedef {object} Moment
 * @property {number} move
 * @property {string} kind
 * @property {string} size
 * @property {number} seconds
 * @property {string} [title]
 * @property {string} [detail]
 * @property {string} [drawing]
 * @property {number[]} [seats]
 * @property {string} [gain]
 */

const still = matchMedia("(prefers-reduced-motion: reduce)");
/** Banners that may wait their turn. Any more, and they would tell of what is long past. */
const MOST_WAITING = 4;
/** Seconds for which a banner is shown when a later move's is waiting. */
const HURRIED = 0.9;

const stage = Object.assign(document.createElement("div"), { className: "stage", id: "stage" });
// The announcer tells a screen reader of each event already.
stage.setAttribute("aria-hidden", "true");
document.body.append(stage);

/** @param {Moment} moment */
function bannerOf({ kind, size, title = "", detail = "", drawing }) {
  const banner = document.createElement("div");
  banner.className = `banner ${size}`;
  banner.dataset.kind = kind;
  banner.innerHTML = "<svg><use/></svg><p><strong></strong><span></span></p>";
  const [picture, words] = banner.children;
  if (drawing) picture.children[0].setAttribute("href", `#${drawing}`);
  else picture.remove();
  [words.children[0].textContent, words.children[1].textContent] = [title, detail];
  return banner;
}

export class Moments {
  /** @type {Moment[]} */
  #waiting = [];
  /** @type {{moment: Moment, banner: HTMLElement, since: number} | null} */
  #shown = null;
  /** @type {Map<string, number>} How often each kind has come. */
  #times = new Map();
  #timer = 0;
  /** A banner follows its place, as when a hint makes the felt shorter. */
  #resized = new ResizeObserver(() => this.#advance());
  #heardUpTo;
  #haptic;

  /**
   * @param {number} heardUpTo The last move whose moments are old news.
   * @param {(style: string) => void} haptic
   */
  constructor(heardUpTo, haptic = () => {}) {
    this.#heardUpTo = heardUpTo;
    this.#haptic = haptic;
  }

  /** @param {Moment[]} moments Of the last few moves, once the page shows the last of them. */
  announce(moments) {
    const fresh = document.hidden ? [] : moments.filter(({ move }) => move > this.#heardUpTo);
    this.#heardUpTo = moments.at(-1)?.move ?? this.#heardUpTo;
    const wordless = fresh.filter(({ title }) => !title).at(-1);
    if (wordless) this.#perform(wordless, maybe(".verdict"));
    this.#resized.disconnect();
    for (const felt of all(".felt")) this.#resized.observe(felt);
    this.#waiting = [...this.#waiting, ...fresh.filter(({ title }) => title)].slice(-MOST_WAITING);
    this.#advance();
  }

  get isShowing() {
    return this.#shown !== null;
  }

  /** Takes down the banner if its time is up, and puts up the next. */
  #advance() {
    clearTimeout(this.#timer);
    const place = maybe('[data-place="news"]');
    // The game has ended.
    if (!place) this.#waiting = [];
    if (this.#shown && (!place || this.#millisecondsLeft() <= 0)) {
      this.#shown.banner.remove();
      this.#shown = null;
    }
    const next = this.#shown ? undefined : this.#waiting.shift();
    if (next) {
      this.#shown = { moment: next, banner: bannerOf(next), since: performance.now() };
      stage.append(this.#shown.banner);
    }
    document.body.classList.toggle("announcing", this.isShowing);
    if (!this.#shown || !place) return;
    const { x, y, width, height } = place.getBoundingClientRect();
    const { banner } = this.#shown;
    Object.assign(banner.style, {
      left: `${x + scrollX}px`,
      top: `${y + height + scrollY}px`,
      width: `${width}px`,
      minHeight: `${height}px`,
      fontSize: `min(1em, ${width / 17}px)`,
    });
    if (next) this.#perform(next, banner);
    this.#timer = setTimeout(() => this.#advance(), this.#millisecondsLeft());
  }

  #millisecondsLeft() {
    if (!this.#shown) return 0;
    const { moment, since } = this.#shown;
    const isBehind = this.#waiting.some(({ move }) => move > moment.move);
    return since + 1000 * (isBehind ? HURRIED : moment.seconds) - performance.now();
  }

  /**
   * @param {Moment} moment
   * @param {Element | null} from Where its effects begin.
   */
  #perform(moment, from) {
    const { kind } = moment;
    const times = this.#times.get(kind) ?? 0;
    this.#times.set(kind, times + 1);
    // The evening's tenth bomb is half as loud as its first, and shakes the table half as much.
    const strength = moment.title ? Math.max(0.5, 1 - times / 18) : 1;
    play(kind, strength);
    const effect = EFFECTS[kind];
    if (effect) this.#haptic(effect.haptic);
    if (from && !still.matches) animateMoment(stage, from, moment, strength);
  }
}
