import { html, refill } from "../../common/dom.js";
import { movesOf, playLine, pointersAtMove, pointersInLine } from "../../common/findings.js";
import { say, sideName } from "../../common/language.js";
import { ScoreGraph } from "../../common/score-graph.js";
import { nameOfSide } from "../board/layout.js";
import { mistakesIn } from "../learn/puzzle-sets.js";
import { lineFrom } from "../study/tree.js";
import { addressOf, button, faint, linkButton, row } from "../widgets.js";
import { critique } from "./critique.js";

/** @typedef {import("../../common/findings.js").Mark} Mark */
/** @typedef {import("../../common/findings.js").LineName} LineName */

/** @param {number} turn */
function progressText(turn) {
  return turn === 0
    ? say("Reviewing…", "正在复盘…")
    : say(`Waiting to be reviewed: number ${turn} in the queue`, `正在排队等候复盘：第 ${turn} 位`);
}

/** A study's review: the graph, and what there is to say of the move at the user's place. */
export class ReviewPanel {
  #element = html("div", { class: "review-panel" });
  /** @type {{mark: Mark, name: LineName, shown: number, node: import("../study/tree.js").TreeNode} | null} a line that is being played */
  #detour = null;
  #study;
  #board;
  #signal;

  /**
   * @param {import("../study/study.js").Study} study
   * @param {import("../board/move-board.js").MoveBoard} board
   * @param {AbortSignal} signal
   */
  constructor(study, board, signal) {
    this.#study = study;
    this.#board = board;
    this.#signal = signal;
  }

  draw() {
    const study = this.#study;
    const { view, node, reviewTurn } = study;
    const nodes = lineFrom(study.tree.root);
    const detour = this.#detour?.node === node ? this.#detour : null;
    const mark = detour?.mark ?? view?.marks.find(({ ply }) => nodes[ply + 1] === node);
    this.#board.explain(
      detour ? pointersInLine(detour.mark, detour.name, detour.shown) : mark ? pointersAtMove(mark) : null,
    );
    if (reviewTurn !== null) {
      return refill(
        this.#element,
        row(
          html("p", { role: "status" }, progressText(reviewTurn)),
          html("progress", { class: "grow", "aria-label": say("Progress", "进度") }),
          button(say("Stop", "停止"), () => study.stopReview()),
        ),
      );
    }
    if (nodes.length === 1)
      return refill(this.#element, faint(say("Play or import a game first.", "请先走几步棋，或导入一局棋。")));
    if (!view)
      return refill(
        this.#element,
        row(button(say("Review the game", "一键复盘"), () => study.runReview(), { class: "main" })),
      );

    const graph = new ScoreGraph(view.points, view.marks, (plies) => study.goTo(nodes[plies]));
    graph.pointAt(Math.min(node.ply, view.points.length));
    const praise = nodes[node.ply] === node ? view.praise[node.ply - 1] : "";
    const next = view.marks.find(({ ply }) => ply >= node.ply) ?? view.marks[0];
    const accuracy = view.accuracy.map(
      (value, side) => `${sideName(side)} ${value === null ? "–" : `${Math.round(value)}%`}`,
    );
    const lessons = /** @type {const} */ (["red", "black"]).map(
      (side) =>
        mistakesIn(view, side).length > 0 &&
        linkButton(
          say(`Learn from ${nameOfSide(side)}'s mistakes`, `重做${nameOfSide(side)}的错着`),
          addressOf("learn", { study: study.id, side }),
        ),
    );
    return refill(
      this.#element,
      html("div", { class: "after-explanation" }, graph.element),
      row(
        html("span", { class: "faint grow" }, say("Accuracy: ", "准确率："), accuracy.join(" / ")),
        next && button(say("Next error", "下个失误"), () => study.goTo(nodes[next.ply + 1])),
      ),
      mark ? critique(view, mark, (name) => this.#play(mark, name)) : html("p", {}, praise || view.summary),
      html(
        "div",
        { class: "row after-explanation" },
        lessons,
        button(say("Review again", "重新复盘"), () => study.runReview()),
      ),
    );
  }

  /**
   * @param {Mark} mark
   * @param {LineName} name
   */
  #play(mark, name) {
    const study = this.#study;
    const before = study.mainLine.moves.slice(0, mark.ply + (name === "refutation" ? 1 : 0));
    this.#board.element.scrollIntoView({ block: "nearest" });
    return playLine(mark, name, (shown) => {
      const node = study.tree.nodeAfter([...before, ...movesOf(mark, name).slice(0, shown)]);
      if (!node) return () => false; // the user has deleted the line
      const detour = { mark, name, shown, node };
      this.#detour = detour;
      study.goTo(node);
      return () => this.#detour === detour && study.node === node && !this.#signal.aborted;
    });
  }
}
