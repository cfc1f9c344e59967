import { html, refill } from "../../common/dom.js";
import { lineOf, movesOf, playLine, pointersAtMove, pointersInLine } from "../../common/findings.js";
import { say, sideName } from "../../common/language.js";
import { ScoreGraph } from "../../common/score-graph.js";
import { post } from "../api.js";
import { button, faint } from "../widgets.js";
import { lineFrom, pathTo } from "./tree.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */
/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {import("../../common/findings.js").Mark} Mark */
/** @typedef {import("../../common/findings.js").LineName} LineName */
/**
 * @typedef {object} Study
 * @property {Tree} tree
 * @property {TreeNode} node
 * @property {(node: TreeNode) => unknown} goTo
 * @property {(item: import("../types.js").Item) => unknown} rewrite
 * @property {AbortSignal} signal
 */

/** @param {Tree} tree */
function mainLineOf(tree) {
  const { fen, moves } = tree.toItem();
  return { fen, moves };
}

/**
 * @param {object} a
 * @param {object} b
 */
function isSame(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Reviews the main line, and has the review written into the tree, so that it is exported with it. */
export class ReviewPanel {
  element = html("div");
  /** @type {{view: import("../../report/types.js").Game, nodes: TreeNode[], graph: ScoreGraph} | null} */
  #review = null;
  #isRunning = false;
  /** @type {{mark: Mark, name: LineName, shown: number, node: TreeNode} | null} a line that is being played */
  #detour = null;
  #study;
  #board;

  /**
   * @param {Study} study
   * @param {import("../board/move-board.js").MoveBoard} board
   */
  constructor(study, board) {
    this.#board = board;
    this.#study = study;
  }

  async run() {
    const line = mainLineOf(this.#study.tree);
    this.#isRunning = true;
    this.show();
    try {
      await this.#writeIn(await post("/review", line, this.#study.signal), line);
    } finally {
      this.#isRunning = false;
      this.show();
    }
  }

  /**
   * The user may go on working meanwhile. A new comment or variation is kept; a new main line needs a new review.
   * @param {{view: import("../../report/types.js").Game}} review
   * @param {object} line
   */
  async #writeIn(review, line) {
    const study = this.#study;
    while (isSame(mainLineOf(study.tree), line)) {
      const game = study.tree.toItem();
      const annotated = await post("/annotate", { game, review }, study.signal);
      if (!isSame(study.tree.toItem(), game)) continue;
      study.rewrite(annotated);
      const { view } = review;
      const nodes = lineFrom(study.tree.root);
      const graph = new ScoreGraph(view.points, view.marks, (plies) => study.goTo(nodes[plies]));
      this.#review = { view, nodes, graph };
      return;
    }
  }

  show() {
    const { tree, node } = this.#study;
    const line = lineFrom(tree.root);
    if (this.#isRunning) return refill(this.element, faint(say("Reviewing…", "正在复盘…")));
    if (!this.#review || this.#review.nodes.at(-1) !== line.at(-1)) {
      if (line.length === 1)
        return refill(this.element, faint(say("Play or import a game first.", "请先走几步棋，或导入一局棋。")));
      return refill(
        this.element,
        button(say("Review the game", "一键复盘"), () => this.run(), { class: "main" }),
      );
    }
    const { view, nodes, graph } = this.#review;
    graph.pointAt(node.ply);
    const detour = this.#detour?.node === node ? this.#detour : null;
    const mark = detour?.mark ?? view.marks.find(({ ply }) => nodes[ply + 1] === node);
    this.#board.explain(
      detour ? pointersInLine(detour.mark, detour.name, detour.shown) : mark ? pointersAtMove(mark) : null,
    );
    const praise = nodes[node.ply] === node ? view.praise[node.ply - 1] : "";
    const next = view.marks.find(({ ply }) => ply >= node.ply) ?? view.marks[0];
    const accuracy = view.accuracy.map(
      (value, side) => `${sideName(side)} ${value === null ? "–" : `${Math.round(value)}%`}`,
    );
    return refill(
      this.element,
      graph.element,
      faint(
        say("Accuracy: ", "准确率："),
        accuracy.join(" / "),
        " ",
        next && button(say("Next error", "下个失误"), () => this.#study.goTo(nodes[next.ply + 1])),
      ),
      mark
        ? this.#critique(mark, nodes[mark.ply + 1], mark.ply === view.turningPoint)
        : html("p", {}, praise || view.summary),
    );
  }

  /**
   * @param {Mark} mark
   * @param {TreeNode} played
   * @param {boolean} isTurningPoint
   */
  #critique(mark, played, isTurningPoint) {
    /** @type {(name: LineName, title: string, start: TreeNode) => HTMLElement} */
    const line = (name, title, start) =>
      html(
        "p",
        {},
        button(`▶ ${title}`, () => this.#play(mark, name, start)),
        ` ${lineOf(mark, name).text}`,
      );
    const turn = isTurningPoint ? say(" · turning point", " · 转折点") : "";
    return [
      html("p", {}, html("b", { class: mark.label }, played.san + played.mark + turn), ` ${mark.remark}`),
      mark.refutation.text && line("refutation", say("Refutation:", "对方可走："), played),
      line("better_line", say("Better:", "应走："), played.parent ?? played),
    ];
  }

  /**
   * @param {Mark} mark
   * @param {LineName} name
   * @param {TreeNode} start
   */
  #play(mark, name, start) {
    const study = this.#study;
    const before = pathTo(start).map(({ move }) => move);
    return playLine(mark, name, (shown) => {
      const node = study.tree.nodeAfter([...before, ...movesOf(mark, name).slice(0, shown)]);
      if (!node) return () => false; // the user has deleted the line
      const detour = { mark, name, shown, node };
      this.#detour = detour;
      study.goTo(node);
      return () => this.#detour === detour && study.node === node && !study.signal.aborted;
    });
  }
}
