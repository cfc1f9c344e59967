import { svg } from "./dom.js";
import { say, sideName } from "./language.js";

/** Red's expected points through a game. A click on it goes to that move. */
export class ScoreGraph {
  #cursor = svg("line", { class: "cursor", y2: 150 });
  #step;

  /**
   * @param {number[]} points from 0 to 100, after each ply
   * @param {{ply: number, label: string}[]} marks
   * @param {(plies: number) => void} goTo
   */
  constructor(points, marks, goTo) {
    this.#step = 600 / Math.max(points.length, 1);
    const height = (/** @type {number} */ value) => 145 - 1.4 * value;
    const curve = points.map((value, ply) => `L${(ply + 1) * this.#step} ${height(value)}`).join("");
    const start = `0 ${height(points[0] ?? 50)}`;
    const onclick = (/** @type {MouseEvent} */ event) => {
      const box = this.element.getBoundingClientRect();
      goTo(Math.round(((event.clientX - box.left) / box.width) * points.length));
    };
    /** @type {SVGSVGElement} */
    this.element = svg(
      "svg",
      {
        class: "score-graph",
        viewBox: "0 0 600 150",
        role: "img",
        "aria-label": say("Score graph", "局势图"),
        onclick,
      },
      svg("rect", { class: "black-share", width: 600, height: 150 }),
      svg("path", { class: "red-share", d: `M0 150L${start}${curve}V150z` }),
      svg("line", { class: "level", x2: 600, y1: 75, y2: 75 }),
      svg("path", { class: "curve", d: `M${start}${curve}` }),
      svg("text", { x: 6, y: 16 }, say(`${sideName(0)} is better`, "红优")),
      svg("text", { x: 6, y: 143 }, say(`${sideName(1)} is better`, "黑优")),
      this.#cursor,
      marks.map(({ ply, label }) =>
        svg("circle", { class: label, cx: (ply + 1) * this.#step, cy: height(points[ply]), r: 4.5 }),
      ),
    );
  }

  /** @param {number} plies */
  pointAt(plies) {
    this.#cursor.setAttribute("transform", `translate(${plies * this.#step})`);
  }
}
