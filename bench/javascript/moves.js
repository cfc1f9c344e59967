// The npm package against ffish, by processor time. Run `scripts/package web`, and `npm ci` in this folder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { compare, root, suite } from "./rounds.js";

const { Board } = await import(new URL("build/web/package/index.js", root));
const require = createRequire(import.meta.url);
// Its loader would fetch a path, which Node.js cannot.
delete globalThis.fetch;
const ffish = require("ffish");
await new Promise((resolve) => (ffish.onRuntimeInitialized = resolve));
const { version } = JSON.parse(readFileSync(require.resolve("ffish/package.json")));

const own = { boards: suite.map((fen) => new Board(fen)), list: (board) => board.legalMoves() };
const other = {
  boards: suite.map((fen) => new ffish.Board("xiangqi", fen)),
  list: (board) => board.legalMoves().split(" ").filter(Boolean),
};

// Lists the moves of each position, and makes and takes back every one.
function walk(library, board, depth) {
  let count = 0;
  for (const move of library.list(board)) {
    board.push(move);
    count += depth > 1 ? walk(library, board, depth - 1) : 1;
    board.pop();
  }
  return count;
}

const jobs = {
  "Listing and making moves": (library, board) => walk(library, board, 2),
  "Listing moves": (library, board) => library.list(board).length,
};
for (const [title, job] of Object.entries(jobs)) {
  const moves = (library) => library.boards.reduce((sum, board) => sum + job(library, board), 0);
  assert.equal(moves(own), moves(other));
  const speed = (library) => {
    const start = process.cpuUsage();
    let count = 0;
    while (process.cpuUsage(start).user < 500_000) count += moves(library);
    return count / (process.cpuUsage(start).user / 1e6);
  };
  await compare(
    `${title}, against ffish ${version}`,
    () => speed(own),
    () => speed(other),
  );
}
