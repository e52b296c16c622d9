// Plays sounds through Web Audio, unless the reader has turned them off.
//
// data-sound-switch  marks a button that shows whether they are on

import { all } from "./dom.js";
import { SOUNDS } from "./sounds.js";

/** @import { Note } from "./sounds.js" */

const KEY = "hanpan-sound";
const SWITCH = "[data-sound-switch]";
const SILENCE = 0.001;

/** @type {AudioContext | undefined} */
let audio;
let isOn = false;

/**
 * @param {BaseAudioContext} context
 * @param {Note} note
 * @returns {[AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode]} Its start, and its end.
 */
function voice(context, { wave, length }) {
  if (wave !== "noise") {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator];
  }
  const buffer = context.createBuffer(1, length * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  const source = new AudioBufferSourceNode(context, { buffer });
  const band = new BiquadFilterNode(context, { type: "bandpass" });
  source.connect(band);
  return [source, band];
}

/**
 * @param {BaseAudioContext} context
 * @param {Note[]} notes
 */
export function perform(context, notes, volume = 1) {
  for (const note of notes) {
    const start = context.currentTime + note.at;
    const end = start + note.length;
    const [source, pitched] = voice(context, note);
    const envelope = new GainNode(context, { gain: 0 });
    pitched.frequency.setValueAtTime(note.from, start).exponentialRampToValueAtTime(note.to, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.7 * volume * note.gain, start + 0.006)
      .exponentialRampToValueAtTime(SILENCE, end);
    pitched.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}

/** @param {string} name One of `SOUNDS`. */
export function play(name, volume = 1) {
  // What is played while audio is suspended would all be heard at once, later.
  if (isOn && audio?.state === "running") perform(audio, SOUNDS[name], volume);
}

/** Makes each switch show the setting. */
export function showSoundSwitches() {
  for (const button of all(SWITCH)) button.setAttribute("aria-pressed", String(isOn));
}

/** @param {boolean} byDefault For a reader who has never used the switch. */
export function allowSound(byDefault) {
  isOn = byDefault;
  try {
    isOn = JSON.parse(localStorage.getItem(KEY) ?? String(byDefault));
  } catch {
    // A page in a frame may be refused storage.
  }
  showSoundSwitches();
  // A browser plays nothing until the page has been touched.
  for (const type of ["click", "keydown"]) addEventListener(type, wake);
}

async function wake() {
  if (!isOn || !window.AudioContext) return;
  audio ??= new AudioContext();
  await audio.resume();
}

export async function toggleSound() {
  isOn = !isOn;
  showSoundSwitches();
  try {
    localStorage.setItem(KEY, String(isOn));
  } catch {
    // Then it holds until the page closes.
  }
  await wake();
  play("turn");
}
