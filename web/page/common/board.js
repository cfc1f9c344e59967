import { svg, refill } from "./dom.js";
import { say } from "./language.js";
import { FILES } from "./pieces.js";

/**
 * @typedef {object} BoardView
 * @property {import("./pieces.js").Pieces} pieces
 * @property {boolean} [flipped] Black at the bottom
 * @property {string} [lastMove]
 * @property {{move: string, kind: string}[]} [arrows] the kind is a CSS class
 * @property {{point: string, kind: string}[]} [marks] rings and dots, by CSS class
 */
/** @typedef {(letter: string) => SVGElement} PieceFace */

const SPACING = 100;
const MARGIN = 88;

/**
 * @param {boolean} traditional
 * @returns {PieceFace}
 */
export function characterFaces(traditional) {
  const characters = traditional ? "帥仕相馬車炮兵將士象馬車炮卒" : "帅仕相马车炮兵将士象马车炮卒";
  return (letter) => svg("text", { y: 19 }, characters["KABNRCPkabnrcp".indexOf(letter)]);
}

function gridPath() {
  let path = "M300 0l200 200M500 0L300 200M300 700l200 200M500 700L300 900";
  for (let row = 0; row < 10; row++) path += `M0 ${row * SPACING}h800`;
  for (let file = 0; file < 9; file++) {
    path += file % 8 === 0 ? `M${file * SPACING} 0v900` : `M${file * SPACING} 0v400m0 100v400`;
  }
  // The corners that mark where cannons and pawns start.
  const starts = [1, 7].map((file) => [file, 2]).concat([0, 2, 4, 6, 8].map((file) => [file, 3]));
  for (const [file, row] of starts.flatMap(([x, y]) => [
    [x, y],
    [x, 9 - y],
  ])) {
    for (const across of [-1, 1].filter((step) => file + step >= 0 && file + step <= 8)) {
      for (const down of [-1, 1]) {
        path += `M${file * SPACING + 24 * across} ${row * SPACING + 8 * down}h${-16 * across}v${16 * down}`;
      }
    }
  }
  return path;
}

/** A Xiangqi board in SVG, which scales to its container. */
export class Board {
  #flipped = false;
  #face;
  #numbers = svg("g", { class: "file-numbers" });
  #below = svg("g");
  #pieces = svg("g");
  #above = svg("g");

  /** @param {PieceFace} face */
  constructor(face) {
    this.#face = face;
    const box = { x: -MARGIN, y: -MARGIN, width: 800 + 2 * MARGIN, height: 900 + 2 * MARGIN };
    this.element = svg(
      "svg",
      { class: "board", viewBox: Object.values(box).join(" "), role: "img", "aria-label": say("Board", "棋盘") },
      svg("rect", { class: "wood", rx: 18, ...box }),
      svg("rect", { class: "frame", x: -9, y: -9, width: 818, height: 918 }),
      svg("path", { class: "grid", d: gridPath() }),
      svg("text", { class: "river", x: 200, y: 468 }, "楚 河"),
      svg("text", { class: "river", x: 600, y: 468 }, "汉 界"),
      [this.#numbers, this.#below, this.#pieces, this.#above],
    );
  }

  /** @param {BoardView} view */
  show({ pieces, flipped = false, lastMove, arrows = [], marks = [] }) {
    this.#flipped = flipped;
    const ends = lastMove
      ? [
          { point: lastMove.slice(0, 2), kind: "left" },
          { point: lastMove.slice(2), kind: "arrived" },
        ]
      : [];
    refill(
      this.#numbers,
      [...FILES].flatMap((_, column) => this.#fileNumbers(column)),
    );
    refill(
      this.#below,
      ends.map((mark) => this.#mark(mark)),
    );
    refill(
      this.#pieces,
      [...pieces].map(([point, letter]) => this.#piece(point, letter)),
    );
    refill(
      this.#above,
      marks.map((mark) => this.#mark(mark)),
      arrows.map((arrow) => this.#arrow(arrow)),
    );
    return this;
  }

  /**
   * The point nearest to a pointer, or null off the board.
   * @param {MouseEvent} event
   */
  pointUnder(event) {
    const { x, y } = this.#unitsOf(event);
    const [column, row] = [Math.round(x / SPACING), Math.round(y / SPACING)];
    if (column < 0 || column > 8 || row < 0 || row > 9) return null;
    return this.#flipped ? FILES[8 - column] + row : FILES[column] + (9 - row);
  }

  /**
   * Holds a piece under the pointer, until the next `show`.
   * @param {string} point
   * @param {MouseEvent} event
   */
  drag(point, event) {
    const { x, y } = this.#unitsOf(event);
    this.#raised(point)?.setAttribute("transform", `translate(${x} ${y}) scale(1.1)`);
  }

  /**
   * Animates a move that is already shown as made.
   * @param {string} move
   */
  slide(move) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const frames = [move.slice(0, 2), move.slice(2)]
      .map((point) => this.#place(point))
      .map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
    this.#raised(move.slice(2))?.animate(frames, { duration: 160, easing: "ease-out" });
  }

  /** @param {string} point */
  #raised(point) {
    const piece = this.#pieces.querySelector(`[data-point="${point}"]`);
    return piece && piece.nextSibling ? this.#pieces.appendChild(piece) : piece;
  }

  /** @param {MouseEvent} event */
  #unitsOf(event) {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
  }

  /** @param {string} point */
  #place(point) {
    const [file, rank] = [FILES.indexOf(point[0]), Number(point[1])];
    return this.#flipped
      ? { x: (8 - file) * SPACING, y: rank * SPACING }
      : { x: file * SPACING, y: (9 - rank) * SPACING };
  }

  /**
   * Each side numbers the files from its own right.
   * @param {number} column
   */
  #fileNumbers(column) {
    const [top, bottom] = this.#flipped ? ["一二三四五六七八九", "123456789"] : ["123456789", "一二三四五六七八九"];
    const x = column * SPACING;
    return [svg("text", { x, y: -57 }, top[column]), svg("text", { x, y: 977 }, bottom[8 - column])];
  }

  /**
   * @param {string} point
   * @param {string} letter
   */
  #piece(point, letter) {
    const { x, y } = this.#place(point);
    return svg(
      "g",
      { class: `piece ${letter < "a" ? "red" : "black"}`, transform: `translate(${x} ${y})`, "data-point": point },
      svg("circle", { class: "shadow", r: 45, cy: 4 }),
      svg("circle", { class: "disc", r: 44 }),
      svg("circle", { class: "ring", r: 37 }),
      this.#face(letter),
    );
  }

  /** @param {{point: string, kind: string}} mark */
  #mark({ point, kind }) {
    const { x, y } = this.#place(point);
    return svg("circle", { class: `mark ${kind}`, cx: x, cy: y, r: kind === "left" || kind === "dot" ? 16 : 50 });
  }

  /** @param {{move: string, kind: string}} arrow */
  #arrow({ move, kind }) {
    const [from, to] = [this.#place(move.slice(0, 2)), this.#place(move.slice(2))];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return svg("path", {
      class: `arrow ${kind}`,
      d: `M28 -9H${length - 44}v-17L${length - 6} 0L${length - 44} 26v-17H28z`,
      transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
    });
  }
}
