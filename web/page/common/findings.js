// Showing on a board what a review has found.

/** @typedef {import("../report/types.js").Mark} Mark */
/** @typedef {import("../report/types.js").Finding["line"]} LineName */
/** @typedef {{arrows: {move: string, kind: string}[], marks: {point: string, kind: string}[]}} Pointers */

const STEP_MILLISECONDS = 800;

/**
 * @param {Mark} mark
 * @param {LineName} name
 */
export const lineOf = (mark, name) => (name === "refutation" ? mark.refutation : mark.better);

/**
 * @param {Mark} mark
 * @param {LineName} name
 * @returns {string[]}
 */
export const movesOf = (mark, name) => lineOf(mark, name).moves.split(" ").filter(Boolean);

/**
 * @param {Mark} mark
 * @param {(finding: import("../report/types.js").Finding) => boolean} isInView
 * @returns {Pointers["marks"]}
 */
function pointsOf(mark, isInView) {
  return mark.findings.filter(isInView).flatMap(({ points }) => points.map((point) => ({ point, kind: "finding" })));
}

/**
 * Once the marked move is on the board: its refutation, and the points of what follows at once. The better line starts
 * from another position.
 * @param {Mark} mark
 * @returns {Pointers}
 */
export function pointersAtMove(mark) {
  const arrows = movesOf(mark, "refutation")
    .slice(0, 1)
    .map((move) => ({ move, kind: "bad" }));
  return { arrows, marks: pointsOf(mark, ({ line, ply }) => line === "refutation" && ply <= 1) };
}

/**
 * @param {Mark} mark
 * @param {LineName} name
 * @param {number} shown how many of the line's moves are on the board
 * @returns {Pointers}
 */
export function pointersInLine(mark, name, shown) {
  return { arrows: [], marks: pointsOf(mark, ({ line, ply }) => line === name && ply === shown) };
}

/**
 * Shows a line move by move, and lingers where it has a finding.
 * @param {Mark} mark
 * @param {LineName} name
 * @param {(shown: number) => () => boolean} show returns a test of whether the reader has left the board so
 */
export async function playLine(mark, name, show) {
  for (let shown = 1; shown <= movesOf(mark, name).length; shown++) {
    const isUndisturbed = show(shown);
    const pauses = pointersInLine(mark, name, shown).marks.length > 0 ? 3 : 1;
    await new Promise((resume) => setTimeout(resume, pauses * STEP_MILLISECONDS));
    if (!isUndisturbed()) return;
  }
}
