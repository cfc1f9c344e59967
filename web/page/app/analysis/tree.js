// A game with its variations. A node's first child continues its line.

/**
 * @typedef {object} TreeNode
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children
 * @property {number} ply the moves made to reach it
 * @property {string} move
 * @property {string} san
 * @property {string} comment
 * @property {string} mark such as "?!"
 */
/** @typedef {import("../types.js").Item} Item */
/** @typedef {import("../types.js").Branch} Branch */

/**
 * The child for a move, which is added if it is new.
 * @param {TreeNode} parent
 * @param {string} move
 * @param {string} san
 */
export function childOf(parent, move, san) {
  const known = parent.children.find((child) => child.move === move);
  if (known) return known;
  /** @type {TreeNode} */
  const child = { parent, children: [], ply: parent.ply + 1, move, san, comment: "", mark: "" };
  parent.children.push(child);
  return child;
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
export function pathTo(last) {
  const path = [];
  for (let node = last; node.parent; node = node.parent) path.push(node);
  return path.reverse();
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
  root = { parent: null, children: [], ply: 0, move: "", san: "", comment: "", mark: "" };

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
        nodes.push(childOf(nodes[index], move, branch.san?.[index] ?? move));
      for (const node of nodes) {
        node.comment ||= branch.comments?.[node.ply] ?? "";
        node.mark ||= branch.marks?.[node.ply] ?? "";
      }
      branches.push(nodes);
    }
  }

  /** @returns {Item} */
  toItem() {
    const starts = [{ first: this.root, parent: -1 }];
    const branches = [];
    for (const { first, parent } of starts) {
      const nodes = lineFrom(first);
      for (const other of nodes.flatMap(alternativesTo)) starts.push({ first: other, parent: branches.length });
      const byPly = (/** @type {"comment" | "mark"} */ name) =>
        Object.fromEntries(nodes.filter((node) => node[name]).map((node) => [node.ply, node[name]]));
      const moves = nodes.filter((node) => node.parent).map((node) => node.move);
      branches.push({ parent, ply: first.ply, moves, comments: byPly("comment"), marks: byPly("mark") });
    }
    const [{ moves, comments, marks }, ...variations] = branches;
    return { fen: this.fen, tags: this.tags, result: this.result, moves, comments, marks, variations };
  }
}
