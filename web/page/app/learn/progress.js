// How the user has done at each puzzle, and when a failed one comes back. A puzzle is known by its position.

import { store, stored } from "../storage.js";

/** @typedef {{isSolved: boolean, step: number, due: number | null}} Progress `step` indexes the interval that led to `due` */

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const INTERVALS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY];

/** @param {string} fen */
export const keyOf = (fen) => fen.split(" ").slice(0, 2).join(" ");

/**
 * @param {string} fen
 * @returns {Progress}
 */
export function progressOf(fen) {
  return stored(`progress.${keyOf(fen)}`, { isSolved: false, step: 0, due: null });
}

/** @param {string} fen */
export function isDue(fen) {
  return (progressOf(fen).due ?? Infinity) <= Date.now();
}

/** @param {string} fen */
export function noteFailure(fen) {
  store(`progress.${keyOf(fen)}`, { isSolved: false, step: 0, due: Date.now() + INTERVALS[0] });
}

/**
 * At the first try, with no help. Before its time, that proves too little to put a puzzle off.
 * @param {string} fen
 */
export function noteSuccess(fen) {
  const { isSolved, step, due } = progressOf(fen);
  const later = step + 1 < INTERVALS.length ? Date.now() + INTERVALS[step + 1] : null;
  store(
    `progress.${keyOf(fen)}`,
    isDue(fen) ? { isSolved: true, step: step + 1, due: later } : { isSolved: isSolved || due === null, step, due },
  );
}
