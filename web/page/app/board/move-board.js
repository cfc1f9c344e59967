import { Board } from "../../common/board.js";
import { html } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { FILES, piecesOf } from "../../common/pieces.js";
import { chosenFaces } from "./faces.js";
import { playSound, speak } from "./sound.js";

/** @typedef {import("../types.js").Position} Position */
/** @typedef {import("../types.js").NamedMove} NamedMove */

/** A board that takes moves, by click, drag or keyboard. It offers only those that the server has listed. */
export class MoveBoard {
  #board = new Board(chosenFaces());
  #announcer = html("div", { class: "unseen", "aria-live": "polite" });
  #onMove;
  /** @type {Position | null} */
  #position = null;
  /** @type {NamedMove[]} */
  #legal = [];
  /** @type {{move: string, kind: string}[]} */
  #arrows = [];
  /** @type {import("../../common/findings.js").Pointers | null} a review's, which take the place of other arrows */
  #pointers = null;
  #selected = "";
  #cursor = "";
  #isDragging = false;
  #wasDropped = false;
  flipped = false;

  /** @param {(move: NamedMove) => unknown} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    this.element = html(
      "div",
      {
        class: "move-board",
        tabindex: 0,
        role: "application",
        "aria-label": say(
          "Board. Enter starts and picks; the arrow keys move; Escape stops.",
          "棋盘。按回车键开始和选子，方向键移动，Esc 键取消。",
        ),
        onpointerdown: (event) => this.#press(event),
        onpointermove: (event) => this.#isDragging && this.#board.drag(this.#selected, event),
        onpointerup: (event) => this.#release(this.#board.pointUnder(event)),
        onpointercancel: () => this.#release(null),
        onkeydown: (event) => this.#onKey(event),
      },
      this.#board.element,
      this.#announcer,
    );
  }

  /**
   * A position one move on from the last is animated and sounded.
   * @param {Position} position
   * @param {boolean} mayMove
   */
  show(position, mayMove = true) {
    const before = this.#position;
    this.#position = position;
    this.#legal = mayMove ? position.legal : [];
    this.element.dataset.fen = position.fen;
    this.element.dataset.mayMove = String(this.#legal.length > 0);
    if (before?.fen !== position.fen) [this.#selected, this.#arrows, this.#isDragging] = ["", [], false];
    if (before?.fen !== position.fen) this.#pointers = null;
    this.#draw();
    const move = position.moves.at(-1);
    if (!move || before?.start !== position.start || before.moves.length + 1 !== position.moves.length) return;
    if (!this.#wasDropped) this.#board.slide(move);
    this.#wasDropped = false;
    playSound(position.check ? "check" : piecesOf(before.fen).has(move.slice(2)) ? "capture" : "move");
    speak((this.#announcer.textContent = position.san.at(-1) ?? ""));
  }

  /** @param {{move: string, kind: string}[]} arrows */
  point(arrows) {
    if (JSON.stringify(arrows) === JSON.stringify(this.#arrows)) return;
    this.#arrows = arrows;
    if (!this.#isDragging) this.#draw();
  }

  /** @param {import("../../common/findings.js").Pointers | null} pointers */
  explain(pointers) {
    this.#pointers = pointers;
    if (!this.#isDragging) this.#draw();
  }

  flip() {
    this.flipped = !this.flipped;
    this.#draw();
  }

  #draw() {
    if (!this.#position) return;
    const { fen, check, turn, moves } = this.#position;
    const pieces = piecesOf(fen);
    const king = [...pieces].find(([, letter]) => check && letter === (turn === "red" ? "K" : "k"))?.[0] ?? "";
    const targets = this.#movesFrom(this.#selected).map(({ move }) => move.slice(2));
    const arrows = this.#pointers?.arrows ?? this.#arrows;
    const marks = [
      ...(this.#pointers?.marks ?? []),
      { point: king, kind: "check" },
      { point: this.#selected, kind: "selected" },
      { point: this.#cursor, kind: "cursor" },
      ...targets.map((point) => ({ point, kind: pieces.has(point) ? "target" : "dot" })),
    ].filter(({ point }) => point);
    this.#board.show({ pieces, flipped: this.flipped, lastMove: moves.at(-1), arrows, marks });
  }

  /** @param {string} point */
  #movesFrom(point) {
    return this.#legal.filter(({ move }) => move.slice(0, 2) === point);
  }

  /**
   * Moves the selected piece there, or selects what stands there.
   * @param {string} point
   */
  #choose(point) {
    const move = this.#legal.find((each) => each.move === this.#selected + point);
    this.#selected = !move && this.#movesFrom(point).length > 0 ? point : "";
    if (!move) return this.#draw();
    this.#legal = [];
    this.element.dataset.mayMove = "false";
    this.#onMove(move);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    this.#cursor = "";
    this.#choose(this.#board.pointUnder(event) ?? "");
    this.#isDragging = this.#selected !== "";
    if (this.#isDragging) this.element.setPointerCapture(event.pointerId);
  }

  /** @param {string | null} point */
  #release(point) {
    if (!this.#isDragging) return;
    this.#isDragging = false;
    this.#wasDropped = this.#legal.some(({ move }) => move === this.#selected + point);
    if (point && this.#wasDropped) this.#choose(point);
    else this.#draw();
  }

  /**
   * The arrow keys are the screen's, to step through a game, until Enter has put a cursor on the board.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    if (event.key === "Enter" || event.key === " ") {
      if (this.#cursor) this.#choose(this.#cursor);
      else this.#cursor = this.flipped ? "e9" : "e0";
    } else if (event.key === "Escape") {
      this.#cursor = this.#selected = "";
    } else if (step && this.#cursor) {
      const sign = this.flipped ? -1 : 1;
      const rank = Math.max(0, Math.min(9, Number(this.#cursor[1]) + sign * step[1]));
      this.#cursor = (FILES[FILES.indexOf(this.#cursor[0]) + sign * step[0]] ?? this.#cursor[0]) + rank;
      this.#announcer.textContent = this.#cursor;
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    this.#draw();
  }
}
