// What is seen and felt of a moment, besides its banner. Nothing here takes a tap.

import { all, maybe } from "./dom.js";

/** @import { Moment } from "./moments.js" */

/**
 * @typedef {object} Effect
 * @property {string} haptic One of Telegram's impact styles or notification types.
 * @property {"confetti" | "spark" | "coin"} [burst]
 * @property {number} [pieces]
 * @property {number} [shake] In pixels.
 */

/** By a moment's `kind`. A kind that is not here is only heard. */
export const EFFECTS = /** @type {Record<string, Effect | undefined>} */ ({
  win: { haptic: "success", burst: "confetti", pieces: 130 },
  end: { haptic: "soft" },

  call: { haptic: "heavy", shake: 2 },
  grand: { haptic: "heavy", shake: 4, burst: "spark", pieces: 18 },
  made: { haptic: "success", burst: "confetti", pieces: 45 },
  failed: { haptic: "error", shake: 3 },
  bomb: { haptic: "heavy", shake: 9, burst: "spark", pieces: 36 },
  dog: { haptic: "light" },
  wish: { haptic: "light" },
  gift: { haptic: "medium" },
  out: { haptic: "light" },
  first: { haptic: "medium", burst: "confetti", pieces: 14 },
  round: { haptic: "soft" },
  double: { haptic: "success", burst: "confetti", pieces: 70 },

  payout: { haptic: "success", burst: "coin", pieces: 22 },
  gavel: { haptic: "light" },
  sale: { haptic: "rigid", burst: "coin", pieces: 5 },
  bluff: { haptic: "error", shake: 6 },
  challenge: { haptic: "medium" },
  drums: { haptic: "soft" },
  trade: { haptic: "heavy", burst: "spark", pieces: 14 },
  set: { haptic: "success", burst: "confetti", pieces: 36 },
});

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.random() * (most - least);

/** @param {Element} node */
function centre(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Adds something to the stage for as long as it moves.
 * @param {HTMLElement} stage
 * @param {string} className
 * @param {Keyframe[]} path
 * @param {KeyframeAnimationOptions} timing
 */
function launch(stage, className, path, timing) {
  const thing = Object.assign(document.createElement("i"), { className });
  stage.append(thing);
  const flight = thing.animate(path, { fill: "both", ...timing });
  flight.onfinish = flight.oncancel = () => thing.remove();
  return thing;
}

/**
 * Pieces are thrown up and outwards, and then fall.
 * @param {HTMLElement} stage
 * @param {Element} from
 * @param {Effect} effect
 * @param {number} strength
 */
function burst(stage, from, { burst: kind, pieces = 0 }, strength) {
  const { x, y } = centre(from);
  const falls = kind !== "spark";
  const reach = Math.min(innerWidth, 900) * (0.3 + pieces / 250);
  for (let n = 0; n < pieces * strength; n++) {
    const [angle, far, spin] = [between(0, 2 * Math.PI), between(0.3, 1) * reach, between(-2, 2)];
    const [across, up] = [far * Math.cos(angle), far * Math.sin(angle) * 0.7];
    /** @type {(out: number, drop: number, turn: number) => string} */
    const at = (out, drop, turn) =>
      `translate(${x + out * across}px, ${y + out * up + drop}px) rotate3d(1, ${spin}, 1, ${turn * spin}turn)`;
    const path = [
      { transform: at(0, 0, 0), opacity: 0, easing: "cubic-bezier(.1, .8, .3, 1)" },
      { transform: at(1, falls ? -40 : 0, 0.6), opacity: 1, offset: 0.35, easing: "ease-in" },
      { transform: at(1.15, falls ? 60 + 3 * pieces : 0, 2), opacity: 0 },
    ];
    const duration = between(0.8, 1.2) * (falls ? 1100 + 16 * pieces : 700);
    launch(stage, `${kind} team-${n % 6}`, path, {
      duration,
      delay: between(0, 0.07 * pieces ** 2),
    });
  }
}

/**
 * To the score of whoever it concerns, or to their seat where the page shows no such score.
 * @param {HTMLElement} stage
 * @param {Element} from
 * @param {Moment} moment
 */
function flyGain(stage, from, { seats = [], gain = "", kind }) {
  // The Dragon's points are not yet in the score: they lie with the tricks.
  const score = (/** @type {number} */ seat) =>
    kind === "gift" ? null : maybe(`[data-score-of~="${seat}"]`);
  const ends = new Set(seats.map((seat) => score(seat) ?? maybe(`[data-place="seat-${seat}"]`)));
  // It waits at the banner's end, where it hides neither the words nor the trick.
  const start = centre(from);
  start.x += from.clientWidth / 2 - 34;
  for (const end of ends) {
    if (!end) continue;
    const { x, y } = centre(end);
    const path = [
      { transform: `translate(${start.x}px, ${start.y}px) scale(0)`, easing: "ease-out" },
      { transform: `translate(${start.x}px, ${start.y - 16}px) scale(1.3)`, offset: 0.3 },
      { transform: `translate(${start.x}px, ${start.y - 20}px) scale(1.3)`, offset: 0.5 },
      { transform: `translate(${x}px, ${y}px) scale(.5)` },
    ];
    const className = gain.startsWith("+") ? "points" : "points lost";
    launch(stage, className, path, { duration: 1100, delay: 450 }).textContent = gain;
    end.animate({ transform: ["none", "scale(1.15)", "none"] }, { duration: 300, delay: 1500 });
  }
}

/** Each final score runs up to its value. */
function countUp() {
  for (const score of all(".ranks [data-score]")) {
    const [began, shown] = [performance.now(), score.textContent];
    const step = () => {
      const done = Math.min(1, (performance.now() - began) / 1100);
      const value = Math.round(Number(score.dataset.score) * (1 - (1 - done) ** 3));
      score.textContent = done < 1 ? value.toLocaleString("en") : shown;
      if (done < 1) requestAnimationFrame(step);
    };
    step();
  }
}

/**
 * @param {HTMLElement} stage
 * @param {Element} from The moment's banner, or what stands for one.
 * @param {Moment} moment
 * @param {number} strength Up to 1.
 */
export function animateMoment(stage, from, moment, strength) {
  const effect = EFFECTS[moment.kind];
  if (!effect) return;
  if (effect.shake) {
    const jolts = [0, -1, 0.9, -0.7, 0.5, -0.3, 0].map((n) => n * strength * (effect.shake ?? 0));
    const transform = jolts.map((jolt, n) => `translate(${jolt}px, ${n % 3 ? jolt / 2 : -jolt}px)`);
    maybe(".felt")?.animate({ transform }, 450);
  }
  if (effect.burst) burst(stage, from, effect, strength);
  if (moment.gain) flyGain(stage, from, moment);
  if (moment.kind === "win") countUp();
  for (const seat of moment.title ? (moment.seats ?? []) : [])
    maybe(`[data-place="seat-${seat}"]`)?.animate(
      [{}, { boxShadow: "0 0 0 .2rem #fff, 0 0 1.6rem .3rem #f6c653", offset: 0.2 }, {}],
      1400,
    );
}
