// A game with its variations. A node's first child continues its line.

/**
 * @typedef {object} TreeNode
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children
 * @property {number} ply the moves made to reach it
 * @property {string} move
 * @property {string} san
 * @property {string} comment the author's
 * @property {string} review what a review has added to the comment
 * @property {string} mark such as "?!"
 * @property {string} label what a review calls that mark, such as "inaccuracy"
 */
/** @typedef {import("../types.js").Item} Item */
/** @typedef {import("../types.js").Branch} Branch */

const UNREMARKED = { comment: "", review: "", mark: "", label: "" };

/**
 * @param {TreeNode} parent
 * @param {string} move
 * @param {string} san
 */
function addChild(parent, move, san) {
  /** @type {TreeNode} */
  const child = { parent, children: [], ply: parent.ply + 1, move, san, ...UNREMARKED };
  parent.children.push(child);
  return child;
}

/**
 * The child for a move, which is added if it is new.
 * @param {TreeNode} parent
 * @param {string} move
 * @param {string} san
 */
export function childOf(parent, move, san) {
  return parent.children.find((child) => child.move === move) ?? addChild(parent, move, san);
}

/**
 * @param {TreeNode} node
 * @param {Branch} branch
 */
function readRemarks(node, branch) {
  const whole = branch.comments?.[node.ply] ?? "";
  node.review = branch.review_comments?.[node.ply] ?? "";
  node.comment = node.review ? whole.slice(0, -node.review.length).trimEnd() : whole;
  node.mark = branch.marks?.[node.ply] ?? "";
  node.label = branch.labels?.[node.ply] ?? "";
}

/**
 * The node and all that continue it.
 * @param {TreeNode} first
 */
export function lineFrom(first) {
  const line = [];
  for (let node = first; node; node = node.children[0]) line.push(node);
  return line;
}

/** @param {TreeNode} last */
function pathTo(last) {
  const path = [];
  for (let node = last; node.parent; node = node.parent) path.push(node);
  return path.reverse();
}

/** @param {TreeNode} last */
export function movesTo(last) {
  return pathTo(last).map(({ move }) => move);
}

/**
 * The other moves that could be played instead of a line's own.
 * @param {TreeNode} node
 */
export function alternativesTo(node) {
  return node.parent?.children[0] === node ? node.parent.children.slice(1) : [];
}

/** @param {TreeNode} last */
export function makeMainLine(last) {
  for (const node of pathTo(last)) node.parent?.children.sort((a, b) => Number(b === node) - Number(a === node));
}

/** @param {TreeNode} node */
export function cutOff(node) {
  node.parent?.children.splice(node.parent.children.indexOf(node), 1);
}

export class Tree {
  /** @type {TreeNode} */
  root = { parent: null, children: [], ply: 0, move: "", san: "", ...UNREMARKED };

  /** @param {Item} item */
  constructor(item) {
    this.fen = item.fen;
    this.tags = item.tags ?? {};
    this.result = item.result ?? "*";
    /** @type {TreeNode[][]} each branch's nodes, after the one that it grows from */
    const branches = [];
    for (const branch of [{ ...item, parent: -1, ply: 1 }, ...(item.variations ?? [])]) {
      const from = branches[branch.parent];
      const nodes = [from ? from[branch.ply - 1 - from[0].ply] : this.root];
      for (const [index, move] of branch.moves.entries())
        nodes.push(addChild(nodes[index], move, branch.san?.[index] ?? move));
      for (const node of from ? nodes.slice(1) : nodes) readRemarks(node, branch);
      branches.push(nodes);
    }
  }

  /**
   * The first node that these moves lead to. Two children may have one move, since a refutation starts with the move
   * that it refutes.
   * @param {string[]} moves
   * @returns {TreeNode | undefined}
   */
  nodeAfter(moves) {
    const node = this.nodeNearest(moves);
    return node.ply === moves.length ? node : undefined;
  }

  /**
   * As far along these moves as the tree goes.
   * @param {string[]} moves
   */
  nodeNearest(moves) {
    let nodes = [this.root];
    for (const move of moves) {
      const next = nodes.flatMap((node) => node.children.filter((child) => child.move === move));
      if (next.length === 0) break;
      nodes = next;
    }
    return nodes[0];
  }

  /** What the engine takes. */
  toItem() {
    return this.#written(false);
  }

  /** With all that the constructor reads. */
  toShownItem() {
    return this.#written(true);
  }

  /**
   * @param {boolean} isShown
   * @returns {Item}
   */
  #written(isShown) {
    const starts = [{ first: this.root, parent: -1 }];
    /** @type {any[]} */
    const branches = [];
    for (const { first, parent } of starts) {
      const nodes = lineFrom(first);
      for (const other of nodes.flatMap(alternativesTo)) starts.push({ first: other, parent: branches.length });
      const byPly = (/** @type {(node: TreeNode) => string} */ textOf) =>
        Object.fromEntries(nodes.filter(textOf).map((node) => [node.ply, textOf(node)]));
      const comments = byPly(({ comment, review }) => [comment, review].filter(Boolean).join("\n"));
      const played = nodes.filter((node) => node.parent);
      const shown = isShown && {
        san: played.map(({ san }) => san),
        labels: byPly(({ label }) => label),
        review_comments: byPly(({ review }) => review),
      };
      const branch = { moves: played.map(({ move }) => move), comments, marks: byPly(({ mark }) => mark), ...shown };
      branches.push(first === this.root ? branch : { parent, ply: first.ply, ...branch });
    }
    const [main, ...variations] = branches;
    return { fen: this.fen, tags: this.tags, result: this.result, ...main, variations };
  }
}
