// The sets of puzzles: the starter set, the user's own mistakes, and those that were loaded.

import { say } from "../../common/language.js";
import { turnAfter } from "../../common/pieces.js";
import { playedMove } from "../analysis/critique.js";
import { ask } from "../engine.js";
import { forget, randomId, store, stored, storedIds } from "../storage.js";
import { keyOf, progressOf } from "./progress.js";

/**
 * @typedef {object} Puzzle
 * @property {string} fen
 * @property {string} [title]
 * @property {number} [mate] its length, where that is known to be the shortest
 * @property {string[]} [solution] as its file or its review gives it
 * @property {string} [best] only in a position from a game, where any sound move is right
 * @property {string} [played] the mistake that was made there
 * @property {string} [reason] why that was one
 */
/** @typedef {{id: string, name: string, puzzles: Puzzle[], isLoaded?: boolean}} PuzzleSet */
/** @typedef {import("../../report/types.js").Game} View */

/**
 * @param {View} view
 * @param {import("../types.js").Side} side
 */
export function mistakesIn(view, side) {
  return view.marks.filter(
    ({ ply, label }) => label !== "inaccuracy" && turnAfter(view.fen, ply).side === (side === "red" ? 0 : 1),
  );
}

/**
 * @param {View} view
 * @param {import("../../report/types.js").Mark} mark
 * @returns {Puzzle}
 */
export function puzzleOf(view, { fen, ply, better, remark }) {
  const solution = better.moves.split(" ");
  const reason = `${playedMove(view, ply)}${say(": ", "：")}${remark}`;
  return { fen, best: solution[0], solution, played: view.line.moves.split(" ")[ply], reason };
}

/**
 * @param {View} view
 * @param {import("../types.js").Side} side
 * @param {string} name of the game
 */
export function addMistakes(view, side, name) {
  for (const mark of mistakesIn(view, side)) {
    const key = `mistakes.${keyOf(mark.fen)}`;
    const { number } = turnAfter(view.fen, mark.ply);
    const title = say(`${name}, move ${number}`, `${name}，第 ${number} 回合`);
    if (!stored(key, null)) store(key, { ...puzzleOf(view, mark), title, added: Date.now() * 1000 + mark.ply });
  }
}

/**
 * @param {import("../types.js").Imported} imported
 * @param {string} name
 * @returns {string} the set's ID, or nothing if the file has no position
 */
export function addSet({ items, exercises }, name) {
  const problems = items
    .filter(({ status }) => status !== "refused")
    .map(({ fen, title, moves }) => ({ fen, title, solution: moves }));
  const puzzles = exercises.length > 0 ? exercises : problems;
  if (puzzles.length === 0) return "";
  const id = randomId(12);
  store(`sets.${id}`, { name, puzzles, added: Date.now() });
  return id;
}

/** @param {string} id */
export function deleteSet(id) {
  forget(`sets.${id}`);
  forget(`puzzle.${id}`);
}

/**
 * @param {string} kind
 * @returns {any[]} the oldest first
 */
function allStored(kind) {
  return storedIds(kind)
    .map((id) => ({ id, ...stored(`${kind}.${id}`, { added: 0 }) }))
    .sort((a, b) => a.added - b.added);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<PuzzleSet[]>}
 */
export async function puzzleSets(signal) {
  /** @type {import("../types.js").Imported} */
  const { items } = await ask("puzzles", {}, signal);
  const starters = items.map(({ fen, tags }) => {
    const mate = Number(tags?.mate_in);
    return { fen, mate, title: say(`Mate in ${mate}`, `${"一二三四五六七八九"[mate - 1] ?? mate}步杀`) };
  });
  return [
    { id: "starter", name: say("Starter set", "基础杀法"), puzzles: starters },
    { id: "mistakes", name: say("My mistakes", "我的错题集"), puzzles: allStored("mistakes") },
    ...allStored("sets").map((set) => ({ ...set, isLoaded: true })),
  ];
}

/** @param {PuzzleSet} set */
const placeKey = ({ id }) => (id === "starter" ? "puzzle" : `puzzle.${id}`);

/**
 * @param {PuzzleSet} set
 * @param {number} index
 */
export function noteVisit(set, index) {
  store(placeKey(set), index);
}

/**
 * The first that is unsolved, from the one that was seen last.
 * @param {PuzzleSet} set
 */
export function placeIn(set) {
  const last = stored(placeKey(set), 0);
  const order = set.puzzles.map((_, step) => (last + step) % set.puzzles.length);
  return order.find((index) => !progressOf(set.puzzles[index].fen).isSolved) ?? order[0];
}
