import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { turnAfter } from "../../common/pieces.js";
import { button } from "../widgets.js";
import { alternativesTo, lineFrom } from "../study/tree.js";

/** @typedef {import("../study/tree.js").TreeNode} TreeNode */

// A study can hold a hundred thousand moves, so variations within these are drawn only when they are entered.
const LEVELS_DRAWN = 2;

/**
 * A review says something of every move, but only what it says of a marked one is worth a row. Commands such as
 * [%eval 0.35] are for programs.
 * @param {TreeNode} node
 */
function remarksOn({ comment, review, mark }) {
  const verdict = mark && review.replace(/\[%.*?\]/g, "").trim();
  return [
    comment && html("span", { class: "comment" }, comment),
    verdict && html("div", { class: "comment" }, html("span", { class: "faint" }, say("chuhe: ", "楚河：")), verdict),
  ].filter(Boolean);
}

/** The main line in two columns, with comments and variations between its rows. */
export class MoveList {
  element = html("div", { class: "card scrolls move-list", role: "group", "aria-label": say("Moves", "着法") });
  #onChoose;

  /** @param {(node: TreeNode) => unknown} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
  }

  /**
   * @param {import("../study/tree.js").Tree} tree
   * @param {TreeNode} current
   */
  show(tree, current) {
    const entered = new Set();
    for (let /** @type {TreeNode | null} */ node = current; node; node = node.parent) entered.add(node);
    const turnOf = (/** @type {TreeNode} */ node) => turnAfter(tree.fen, node.ply - 1);
    const moveButton = (/** @type {TreeNode} */ node, prefix = "") =>
      button(prefix + node.san + node.mark, () => this.#onChoose(node), {
        class: `move ${node.label}`,
        "aria-current": node === current,
      });

    /** @type {(first: TreeNode, level: number) => HTMLElement} */
    const variation = (first, level) => {
      const isOpen = level < LEVELS_DRAWN || entered.has(first);
      const parts = (isOpen ? lineFrom(first) : [first]).flatMap((node) => {
        const { side, number } = turnOf(node);
        const prefix = side === 0 ? `${number}. ` : node === first ? `${number}… ` : "";
        return [
          moveButton(node, prefix),
          ...remarksOn(node),
          ...alternativesTo(node).map((other) => variation(other, level + 1)),
        ];
      });
      return html("div", { class: "aside" }, parts, !isOpen && first.children.length > 0 && "…");
    };

    let startsRow = true;
    const cells = lineFrom(tree.root).flatMap((node) => {
      const asides = alternativesTo(node).map((other) => variation(other, 0));
      const remarks = remarksOn(node);
      if (remarks.length > 0) asides.unshift(html("div", { class: "aside" }, remarks));
      if (node === tree.root) return asides;
      const { side, number } = turnOf(node);
      const lead =
        side === 0 || startsRow
          ? [html("span", { class: "faint number" }, `${number}.`), side === 1 && html("span", {}, "…")]
          : [];
      startsRow = asides.length > 0;
      return [...lead, moveButton(node), ...asides];
    });
    const hadFocus = this.element.contains(document.activeElement);
    refill(this.element, cells);
    const shown = this.element.querySelector("[aria-current]");
    if (hadFocus && shown instanceof HTMLElement) shown.focus({ preventScroll: true });
    this.element.scrollTop = shown instanceof HTMLElement ? shown.offsetTop - this.element.clientHeight / 2 : 0;
  }
}
