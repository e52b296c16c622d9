// The table's sounds, as notes for speaker.js to play. Times are in seconds.

/**
 * @typedef {object} Note
 * @property {OscillatorType | "noise"} wave
 * @property {number} at
 * @property {number} length
 * @property {number} gain
 * @property {number} from In hertz. For noise, the middle of its band.
 * @property {number} to
 */

/** @param {number} step Semitones above the C that is an octave over middle C. */
const hertz = (step) => 523.25 * 2 ** (step / 12);

/** @type {(wave: Note["wave"], at: number, length: number, gain: number, from: number, to?: number) => Note[]} */
const note = (wave, at, length, gain, from, to = from) => [{ wave, at, length, gain, from, to }];

/** @typedef {(at: number, step: number, length: number) => Note[]} Instrument */

/** @type {Instrument} */
const pluck = (at, step, length) => note("triangle", at, length, 0.3, hertz(step));
/** @type {Instrument} */
const bell = (at, step, length) => [
  ...note("sine", at, length, 0.22, hertz(step)),
  ...note("sine", at, length / 3, 0.06, 2.76 * hertz(step)),
];
/** @type {Instrument} */
const horn = (at, step, length) => [
  ...note("sawtooth", at, length, 0.07, hertz(step)),
  ...note("triangle", at, length, 0.2, hertz(step - 12)),
];

/**
 * Notes at an even pace. The last is held.
 * @param {Instrument} instrument
 * @param {number[]} steps
 */
const tune = (instrument, steps, { start = 0, pace = 0.11, last = 0.6 } = {}) =>
  steps.flatMap((step, n) =>
    instrument(start + n * pace, step, n === steps.length - 1 ? last : 2.5 * pace),
  );

/** @type {(times: number, pace: number, sound: (at: number, n: number) => Note[]) => Note[]} */
const repeat = (times, pace, sound) =>
  Array.from({ length: times }, (_, n) => sound(n * pace, n)).flat();

/** @param {number} at */
const card = (at) => note("noise", at, 0.07, 0.6, 2600, 1300);
/** @param {number} at */
const knock = (at, gain = 0.4) => [
  ...note("sine", at, 0.09, gain, 330, 170),
  ...note("noise", at, 0.03, gain, 1100),
];
/** @param {number} at */
const coin = (at, step = 19) => [...bell(at, step, 0.08), ...bell(at + 0.06, step + 5, 0.25)];
/** Its overtones are out of tune with one another, as a gong's are. */
const gong = (at = 0, pitch = 220) =>
  [1, 1.52, 2.03, 2.71, 3.6].flatMap((overtone, n) =>
    note("sine", at, 2 - 0.3 * n, 0.26 / (1 + n / 2), pitch * overtone, pitch * overtone * 0.98),
  );
/** @type {(at: number, steps: number[], length: number) => Note[]} */
const chord = (at, steps, length) => steps.flatMap((step) => horn(at, step, length));

/** By the `kind` of a moment, and two of the app's own: `turn` and `tick`. */
export const SOUNDS = /** @type {Record<string, Note[]>} */ ({
  turn: tune(bell, [7, 12], { pace: 0.13 }),
  tick: note("square", 0, 0.04, 0.08, 1400),

  cards: [...card(0), ...knock(0.02, 0.12)],
  pass: [...knock(0, 0.2), ...knock(0.11, 0.15)],
  deal: repeat(7, 0.055, card),
  sweep: note("noise", 0, 0.35, 0.4, 700, 2800),
  coins: repeat(3, 0.09, (at, n) => coin(at, 17 + n)),
  win: [
    ...tune(horn, [-5, 0, 4, 7, 4, 7], { pace: 0.14, last: 0.3 }),
    ...chord(0.95, [4, 7, 12], 1.8),
    ...tune(bell, [12, 16, 19, 24, 19, 24, 28], { start: 1, pace: 0.09, last: 1.2 }),
  ],
  end: tune(pluck, [4, 2, -3, 0], { pace: 0.22, last: 1.1 }),

  run: [...repeat(7, 0.04, card), ...tune(pluck, [0, 2, 4, 7, 9], { pace: 0.055, last: 0.3 })],
  dragon: [...card(0), ...note("sawtooth", 0, 0.6, 0.16, 190, 80), ...gong(0, 165).slice(2)],
  phoenix: [...card(0), ...tune(bell, [12, 16, 19, 26], { pace: 0.05, last: 0.4 })],
  wish: [...card(0), ...repeat(3, 0.11, (at) => note("sine", at, 0.09, 0.18, 2300, 3400))],
  dog: repeat(2, 0.19, (at) => [
    ...note("sawtooth", at, 0.14, 0.22, 460, 210),
    ...note("noise", at, 0.1, 0.5, 900, 500),
  ]),
  bomb: [
    ...note("noise", 0, 1.1, 1, 1400, 90),
    ...note("triangle", 0, 0.8, 0.45, 190, 35),
    ...note("noise", 0, 0.12, 0.3, 3000),
  ],
  call: gong(),
  grand: [...gong(0, 247), ...gong(0.35, 165)],
  gift: tune(pluck, [9, 7, 4, 2, -3], { pace: 0.08 }),
  out: tune(pluck, [4, 7]),
  first: tune(bell, [0, 4, 7, 12]),
  made: [...tune(horn, [0, 4, 7], { last: 0.25 }), ...chord(0.36, [7, 12], 1.1)],
  failed: tune(horn, [-2, -3, -4, -8], { pace: 0.2, last: 0.9 }),
  round: tune(bell, [7, 4, 0], { pace: 0.15 }),
  double: [...chord(0, [0, 4], 0.35), ...chord(0.24, [2, 7], 0.35), ...chord(0.5, [4, 7, 12], 1.4)],

  bid: pluck(0, 7, 0.2),
  gavel: repeat(2, 0.17, (at) => knock(at, 0.6)),
  sale: [...knock(0, 0.6), ...coin(0.14)],
  payout: repeat(8, 0.08, (at, n) => coin(at, 14 + ((5 * n) % 9))),
  bluff: [...note("sawtooth", 0, 0.25, 0.2, 240), ...note("sawtooth", 0.24, 0.8, 0.2, 226, 110)],
  challenge: tune(horn, [-5, -5, 0], { last: 0.45 }),
  drums: repeat(22, 0.05, (at, n) => note("noise", at, 0.06, 0.25 + n / 30, 600)),
  trade: [...note("noise", 0, 0.6, 0.3, 6000), ...chord(0, [0, 7], 0.8)],
  set: [...tune(bell, [0, 4, 7, 12], { pace: 0.09 }), ...chord(0.36, [7, 12], 0.9)],
});
