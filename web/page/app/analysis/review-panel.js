import { html, refill } from "../../common/dom.js";
import { say, sideName } from "../../common/language.js";
import { ScoreGraph } from "../../common/score-graph.js";
import { post } from "../api.js";
import { button, faint } from "../widgets.js";
import { MARK_OF_LABEL } from "./marks.js";
import { childOf, lineFrom } from "./tree.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */

/** Reviews the main line. Marks and better lines go into the tree, so that they are exported with it. */
export class ReviewPanel {
  element = html("div");
  /** @type {{view: import("../../report/types.js").Game, nodes: TreeNode[], graph: ScoreGraph} | null} */
  #review = null;
  #isRunning = false;
  #study;

  /** @param {{tree: import("./tree.js").Tree, node: TreeNode, goTo: (node: TreeNode) => unknown, signal: AbortSignal}} study */
  constructor(study) {
    this.#study = study;
  }

  async run() {
    const { tree, signal } = this.#study;
    const nodes = lineFrom(tree.root);
    this.#isRunning = true;
    this.show();
    try {
      /** @type {{view: import("../../report/types.js").Game}} */
      const { view } = await post("/review", { fen: tree.fen, moves: nodes.slice(1).map(({ move }) => move) }, signal);
      for (const { ply, label, better } of view.marks) {
        nodes[ply + 1].mark ||= MARK_OF_LABEL[label];
        const san = better.text.split(" ");
        better.moves.split(" ").reduce((node, move, index) => childOf(node, move, san[index]), nodes[ply]);
      }
      this.#review = {
        view,
        nodes,
        graph: new ScoreGraph(view.points, view.marks, (plies) => this.#study.goTo(nodes[plies])),
      };
    } finally {
      this.#isRunning = false;
      this.show();
    }
    this.#study.goTo(this.#study.node);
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
    const mark = view.marks.find(({ ply }) => nodes[ply + 1] === node);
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
      mark &&
        html(
          "p",
          {},
          html("b", { class: mark.label }, node.san + MARK_OF_LABEL[mark.label]),
          ` ${mark.cause}`,
          html("br"),
          say("Better: ", "应走："),
          mark.better.text,
        ),
    );
  }
}
