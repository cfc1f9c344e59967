// Every sound is synthesised, so there is nothing to load.

import { settings } from "../settings.js";

/** @type {AudioContext | undefined} */
let context;
let musicTimer = 0;
let lastSpoke = -Infinity;

/**
 * A struck or plucked note.
 * @param {number} hertz
 * @param {number} seconds
 * @param {number} volume
 */
function ring(hertz, seconds, volume, delay = 0) {
  if (!navigator.userActivation?.hasBeenActive && !context) return;
  context ??= new AudioContext();
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0005, start + seconds);
  tone.connect(loudness).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** @param {"move" | "capture" | "check" | "end" | "wrong"} event */
export function playSound(event) {
  if (!settings.sound) return;
  const notes = { move: [330], capture: [260, 190], check: [330, 660], end: [392, 494, 587], wrong: [147] }[event];
  for (const [index, hertz] of notes.entries()) ring(hertz, event === "end" ? 0.5 : 0.09, 0.3, 0.07 * index);
}

/** @param {string} text */
export function speak(text) {
  if (!settings.speech || !("speechSynthesis" in window)) return;
  // A voice would read the chariot's character as chē, so it is given one that sounds jū.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[车車]/g, "居"));
  utterance.lang = /\p{Script=Han}/u.test(text) ? "zh-CN" : "en";
  utterance.onend = () => (lastSpoke = performance.now());
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** A recogniser reports a little after the sound. */
export function isSpeaking() {
  return (
    settings.speech && "speechSynthesis" in window && (speechSynthesis.speaking || performance.now() - lastSpoke < 1500)
  );
}

/** The music is a slow walk up and down the pentatonic scale. */
export function keepMusicAsSet() {
  clearInterval(musicTimer);
  if (!settings.music) return;
  const semitones = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];
  let degree = 4;
  let beat = 0;
  musicTimer = setInterval(() => {
    if (beat++ % 8 === 0) ring(98, 4, 0.05);
    if (Math.random() < 0.3) return;
    degree = Math.max(0, Math.min(semitones.length - 1, degree + Math.floor(Math.random() * 5) - 2));
    ring(196 * 2 ** (semitones[degree] / 12), 2.5, 0.05);
  }, 600);
}
