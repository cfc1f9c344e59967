import { checked, invalid, RULES, WORDING } from "./checks.js";
import { askNow, instance } from "./own-instance.js";

/** @import {Notation, Outcome, Ruling, RuleOptions, Wording} from "./types.js" */

const { listMoves, playMove, undoMove, isCheck, isRedToMove } = instance.exports;

// WebAssembly's memory is not collected. So boards take turns at a few slots there, and one that has lost its slot
// plays its moves again. Nothing then needs freeing.
const SLOTS = 1024;
/** @type {Board[]} */
const owners = [];
let nextSlot = 0;

/** @type {Map<number, string>} */
const moveNames = new Map();
/** @type {Map<string, number>} */
const moveCodes = new Map();
let words = new Uint16Array(0);

/** @param {number} code */
function nameOf(code) {
  let name = moveNames.get(code);
  if (name === undefined) {
    name = /** @type {string} */ (instance.call("nameMove", {}, { subject: code }));
    moveNames.set(code, name);
    moveCodes.set(name, code);
  }
  return name;
}

/** A position, and the moves that led to it. Moves are given in any notation, and come back in ICCS, such as "h2e2". */
export class Board {
  #slot = -1;
  #start;
  /** @type {string[]} */
  #moves;
  #options;

  /**
   * @param {string} fen or "startpos"
   * @param {{fen?: string, moves?: string | string[]} & RuleOptions & Wording} options
   */
  constructor(fen = "startpos", options = {}) {
    const { moves = [], fen: repeated = fen, ...kept } = checked(options, ["fen", "moves", ...RULES, ...WORDING]);
    if (typeof fen !== "string" || fen.trim() === "") {
      throw invalid(kept, 'a position should be a FEN or "startpos"', "局面应为 FEN 或 startpos");
    }
    // What toJSON() gives has the position among its options.
    if (repeated !== fen) {
      throw invalid(kept, "give the position before the options", "请把局面作为第一个参数给出");
    }
    this.#options = kept;
    const game = this.#load(fen, moves);
    this.#start = game.start;
    this.#moves = game.moves;
  }

  /** @returns {string} the FEN before the moves */
  get start() {
    return this.#start;
  }

  /** @returns {string[]} */
  get moves() {
    return [...this.#moves];
  }

  /** @returns {"red" | "black"} */
  get turn() {
    return isRedToMove(this.#ownSlot()) ? "red" : "black";
  }

  /** @returns {string} */
  fen() {
    return this.#ask("writeFen");
  }

  /** @returns {Record<string, string>} each piece's letter in a FEN, by its point: {e0: "K", …} */
  pieces() {
    return this.#ask("listPieces");
  }

  isCheck() {
    return isCheck(this.#ownSlot()) === 1;
  }

  /** @returns {string[]} also where a rule has ended the game, as players often go on */
  legalMoves() {
    const first = listMoves(this.#ownSlot()) / Uint16Array.BYTES_PER_ELEMENT;
    const moves = [];
    for (let at = first; ; at++) {
      // When the memory grows, a view of it becomes empty.
      if (words.length === 0) words = new Uint16Array(instance.memory.buffer);
      if (words[at] === 0) return moves;
      moves.push(nameOf(words[at]));
    }
  }

  /**
   * @param {string} move
   * @returns {string} the move in ICCS
   */
  push(move) {
    const code = moveCodes.get(move);
    const name = code && playMove(this.#ownSlot(), code) ? move : nameOf(this.#ask("playText", { move }));
    this.#moves.push(name);
    return name;
  }

  /** @returns {string} the move that is taken back */
  pop() {
    const slot = this.#ownSlot();
    const move = this.#moves.pop();
    if (move === undefined) throw invalid(this.#options, "there is no move to take back", "没有可以撤回的着法");
    undoMove(slot);
    return move;
  }

  /**
   * @param {string} move a legal one, in any notation
   * @param {Notation} [notation] by default, the board's
   * @returns {string}
   */
  write(move, notation = this.#options.notation) {
    return this.#ask("writeMove", { move, notation });
  }

  /** @returns {Outcome | null} null unless this position ends the game */
  outcome() {
    return this.#ask("judgeBoard");
  }

  /** @returns {Ruling} the answer of `chuhe judge`: the game's first ending, with the reasons */
  judge() {
    return askNow("judge", this.toJSON());
  }

  copy() {
    return new Board(this.#start, { ...this.#options, moves: this.#moves });
  }

  /** @returns {string} a diagram */
  toString() {
    return this.#ask("drawBoard");
  }

  /** @returns {{fen: string, moves: string[]} & RuleOptions & Wording} what `new Board(json.fen, json)` takes */
  toJSON() {
    return { ...this.#options, fen: this.#start, moves: this.moves };
  }

  /**
   * @param {string} fen
   * @param {string | string[]} moves
   * @returns {{start: string, moves: string[]}}
   */
  #load(fen, moves) {
    const game = instance.call("setBoard", { ...this.#options, fen, moves }, { subject: nextSlot });
    this.#slot = nextSlot;
    owners[nextSlot] = this;
    nextSlot = (nextSlot + 1) % SLOTS;
    return game;
  }

  #ownSlot() {
    if (owners[this.#slot] !== this) this.#load(this.#start, this.#moves);
    return this.#slot;
  }

  /** @param {string} name */
  #ask(name, fields = {}) {
    return instance.call(name, { ...this.#options, ...fields }, { subject: this.#ownSlot() });
  }
}
