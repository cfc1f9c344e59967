import { Board } from "../../common/board.js";
import { html } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { FILES, piecesAfter } from "../../common/pieces.js";
import { chosenFaces } from "./faces.js";
import { playSound, speak } from "./sound.js";
import { news, pieceName, pointName, sayable, whereAllStand } from "./words.js";

/** @typedef {import("../types.js").Position} Position */
/** @typedef {import("../types.js").NamedMove} NamedMove */

/** A board that takes moves, by click, drag or keyboard. It offers only those that the server has listed. */
export class MoveBoard {
  #board = new Board(chosenFaces());
  #announcer = html("div", { class: "unseen", "aria-live": "polite" });
  #onMove;
  /** @type {{fen: string, moves: string[]} | null} what is drawn */
  #game = null;
  /** @type {Position | null} what the engine has said of that, once it has */
  position = null;
  /** @type {NamedMove[]} the moves that it takes just now */
  legal = [];
  #isOneMoveOn = false;
  #showings = 0;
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
   * Puts the pieces in place, and takes no move. A game that is one move on from the last is animated.
   * @param {{fen: string, moves: string[]}} game
   * @param {string} [san] of the last move, to announce it
   */
  preview(game, san) {
    const before = this.#game;
    const isNew = before?.fen !== game.fen || String(before.moves) !== String(game.moves);
    [this.#game, this.position] = [game, null];
    this.#offer([]);
    if (san) this.#announcer.textContent = sayable(san);
    if (!isNew) return;
    [this.#selected, this.#arrows, this.#pointers, this.#isDragging] = ["", [], null, false];
    this.#isOneMoveOn = before?.fen === game.fen && String(before.moves) === String(game.moves.slice(0, -1));
    this.#draw();
    if (this.#isOneMoveOn && !this.#wasDropped) this.#board.slide(game.moves[game.moves.length - 1]);
    this.#wasDropped = false;
  }

  /**
   * @param {Position} position
   * @param {boolean} mayMove
   */
  show(position, mayMove = true) {
    const { start, moves } = position;
    this.preview({ fen: start, moves });
    this.position = position;
    this.element.dataset.fen = position.fen;
    this.#offer(mayMove ? position.legal : []);
    // Drawing again would cut a slide short.
    if (position.check || this.#selected) this.#draw();
    if (this.#announcer.textContent !== news(position)) this.#announcer.textContent = news(position);
    if (!this.#isOneMoveOn) return;
    this.#isOneMoveOn = false;
    const isCapture = piecesAfter(start, moves.slice(0, -1)).has(moves[moves.length - 1].slice(2));
    playSound(position.check ? "check" : isCapture ? "capture" : "move");
    speak(sayable(position.san[moves.length - 1]));
  }

  /**
   * If nothing new is shown for it, as when it fails, the board takes moves again.
   * @param {NamedMove} move
   */
  async play(move) {
    const { legal } = this;
    this.#selected = "";
    this.#offer([]);
    const showings = this.#showings;
    try {
      await this.#onMove(move);
    } finally {
      if (this.#showings === showings) {
        this.#offer(legal);
        this.#draw();
      }
    }
  }

  description() {
    return this.#game ? whereAllStand(piecesAfter(this.#game.fen, this.#game.moves), this.flipped) : "";
  }

  /** @param {NamedMove[]} legal */
  #offer(legal) {
    this.legal = legal;
    this.#showings++;
    this.element.dataset.mayMove = String(legal.length > 0);
  }

  /** @param {{move: string, kind: string}[]} arrows */
  point(arrows) {
    if (JSON.stringify(arrows) === JSON.stringify(this.#arrows)) return;
    this.#arrows = arrows;
    if (!this.#isDragging) this.#draw();
  }

  /** @param {import("../../common/findings.js").Pointers | null} pointers */
  explain(pointers) {
    if (JSON.stringify(pointers) === JSON.stringify(this.#pointers)) return;
    this.#pointers = pointers;
    if (!this.#isDragging) this.#draw();
  }

  /** @param {boolean} flipped */
  setFlipped(flipped) {
    if (flipped === this.flipped) return;
    this.flipped = flipped;
    this.#draw();
  }

  #draw() {
    if (!this.#game) return;
    const { fen, moves } = this.#game;
    const { check, turn } = this.position ?? {};
    const pieces = piecesAfter(fen, moves);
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
    return this.legal.filter(({ move }) => move.slice(0, 2) === point);
  }

  /**
   * Moves the selected piece there, or selects what stands there.
   * @param {string} point
   */
  #choose(point) {
    const move = this.legal.find((each) => each.move === this.#selected + point);
    this.#selected = !move && this.#movesFrom(point).length > 0 ? point : "";
    if (move) this.play(move);
    else this.#draw();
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
    this.#wasDropped = this.legal.some(({ move }) => move === this.#selected + point);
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
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (this.#cursor && this.#game && (step || this.legal.length > 0)) {
      const letter = piecesAfter(this.#game.fen, this.#game.moves).get(this.#cursor);
      const held = this.#selected === this.#cursor && say("picked up", "已选中");
      this.#announcer.textContent = [pointName(this.#cursor, this.flipped), letter && pieceName(letter), held]
        .filter(Boolean)
        .join(" ");
    }
    this.#draw();
  }
}
