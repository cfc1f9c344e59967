// The npm package, as it is installed: by itself, against the command line, and in the manual.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chuhe, root } from "../program.js";
import { Board, ChuheError, Engine, project, readGames, writeGame } from "./project.js";

const shared = join(root, "../shared");
const withShared = { skip: !existsSync(shared) && "there is no folder shared/ beside the checkout" };
const GAME = '[Red "甲"]\n[Black "乙"]\n1. h2e2 h9g7 {屏风马} (1... h7e7) 2. e2e6 g7e6 0-1';
const engine = new Engine();
after(() => engine.close());

const run = (words, input) => spawnSync(chuhe, [...words, "--lang", "en"], { input, maxBuffer: 1 << 28 }).stdout;
const printed = (words, input) => JSON.parse(run([...words, "--notation", "wxf", "--json"], input));
const without = (json, ...names) => Object.fromEntries(Object.entries(json).filter(([name]) => !names.includes(name)));
const linesOf = (path) => readFileSync(path, "utf8").split("\n").filter(Boolean);

function rowsOf(path) {
  const [names, ...rows] = linesOf(path).flatMap((line) => (line.startsWith("#") ? [] : [line.split("\t")]));
  return rows.map((cells) => Object.fromEntries(names.map((name, index) => [name, cells[index]])));
}

function perft(board, depth) {
  if (depth === 1) return board.legalMoves().length;
  let count = 0;
  for (const move of board.legalMoves()) {
    board.push(move);
    count += perft(board, depth - 1);
    board.pop();
  }
  return count;
}

test("a board makes and takes back moves in any notation", () => {
  const board = new Board();
  assert.equal(perft(board, 3), 79_666);
  const written = ["iccs", "wxf", "chinese"].map((notation) => board.write("h2e2", notation));
  assert.deepEqual(written, ["h2e2", "C2.5", "炮二平五"]);
  assert.deepEqual([board.push("炮二平五"), board.push("H8+7"), board.turn], ["h2e2", "h9g7", "red"]);
  assert.equal(board.fen(), "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2");
  assert.deepEqual([board.pieces().e2, board.pieces().g7, board.pieces().h2], ["C", "n", undefined]);
  const copy = board.copy();
  assert.deepEqual([board.pop(), board.moves, copy.moves], ["h9g7", ["h2e2"], ["h2e2", "h9g7"]]);
  const mated = new Board("4k4/R8/9/9/9/9/9/9/1R7/3K5 w", { moves: "b1b9" });
  assert.deepEqual([mated.isCheck(), mated.outcome().rule, board.outcome()], [true, "checkmate", null]);
});

test("any number of boards keep their own games, with nothing to free", () => {
  const moves = new Board().legalMoves();
  const boards = Array.from({ length: 3000 }, (_, index) => new Board("startpos", { moves: [moves[index % 44]] }));
  const replies = boards.reduce((sum, board, index) => sum + (index < 44 ? board.legalMoves().length : 0), 0);
  assert.equal(replies, 1920);
  assert.ok(boards.every((board, index) => board.pop() === moves[index % 44] && board.fen() === board.start));
});

test("bad input is refused with chuhe's message, and changes nothing", async () => {
  const board = new Board("startpos", { lang: "zh" });
  board.legalMoves();
  board.push("h2e2");
  const invalid = (message) => ({ name: "ChuheError", kind: "invalid", message });
  assert.throws(() => board.push("b2e2"), invalid(/第 1 着 b2e2/));
  for (const move of ["", "h9g7 b9c7", "\ud800", null, 7, {}]) assert.throws(() => board.push(move), ChuheError);
  assert.deepEqual([board.moves, board.turn], [["h2e2"], "black"]);
  assert.throws(() => new Board().pop(), invalid(/no move/));
  assert.throws(() => new Board("4k4/9/9/9/4B4/9/9/9/9/3K5 w"), invalid(/elephant cannot stand on e5/));
  assert.throws(() => new Board("startpos", { rules: "house" }), invalid(/asian/));
  assert.throws(() => [...readGames(new Uint8Array(1), { encoding: "morse" })], invalid(/morse/));
  assert.throws(() => new Board().push("h2e2 b2e2"), invalid(/one move/));
  assert.throws(() => new Board().push("h2e2 h9g7"), invalid(/move 2 of the list/));
  for (const none of [null, ""]) assert.throws(() => new Board(none), invalid(/FEN/));
  assert.throws(() => new Board("startpos", { fen: "4k4/9/9/9/9/9/9/9/9/3K5 w" }), invalid(/before the options/));
  assert.throws(() => new Board("startpos", { rules: null }), invalid(/rules.*null/));
  assert.throws(() => new Board("startpos", { moveLimit: 3 }), invalid(/"moveLimit".*move_limit/));
  assert.throws(() => [...readGames(null)], invalid(/content/));
  assert.throws(() => writeGame(), invalid(/Board/));
  await assert.rejects(engine.search(), invalid(/position/));
  await assert.rejects(engine.search(board, { depth: NaN }), invalid(/depth.*NaN/));
  await assert.rejects(engine.solve(board, { dept: 2 }), invalid(/"dept"/));
  await assert.rejects(engine.search(board, { depth: 0 }), invalid(/depth/));
  await assert.rejects(engine.analyse("startpos", { lines: -1 }).next(), invalid(/lines/));
  await assert.rejects(new Engine({ hash: 1e6 }).search(board), invalid(/hash/));
});

test("an analysis comes depth by depth, and leaving the loop or a signal stops it", async () => {
  await engine.search("startpos", { depth: 1 });
  let newWorkers = 0;
  process.on("worker", () => newWorkers++);
  const depths = [];
  for await (const { depth } of engine.analyse("startpos", { time: 3_600_000 })) if (depths.push(depth) === 4) break;
  assert.deepEqual(depths, [1, 2, 3, 4]);
  const endless = engine.search("startpos", { time: 3_600_000, signal: AbortSignal.timeout(50) });
  await assert.rejects(endless, { name: "TimeoutError" });
  await engine.search("startpos", { depth: 1 });
  assert.equal(newWorkers, 0, "a worker that does not stop is replaced");
  const never = engine.analyse("startpos", { signal: AbortSignal.abort() });
  await assert.rejects(never.next(), { name: "AbortError" });
  const closed = engine.search("startpos", { time: 3_600_000 });
  engine.close();
  await assert.rejects(closed, { kind: "unavailable" });
  assert.equal((await engine.search("startpos", { depth: 2 })).depth, 2);
  assert.equal(newWorkers, 1);
});

// The node counts are the same only if the SIMD kernel gives the very scores of the native ones.
test("a search, a review and a solution are the command line's", async () => {
  for (const fen of ["startpos", "3akab2/9/4b1c2/p3p3p/2r3n2/5NB2/P3P3P/3RC4/4A4/2BAK4 b"]) {
    let last;
    for await (last of engine.analyse(fen, { depth: 9, lines: 2, fresh: true }));
    const expected = printed(["analyze", fen, "--depth", "9", "--lines", "2", "--threads", "1"]);
    assert.deepEqual(without(last, "seconds"), without(expected, "seconds"));
  }
  const [game] = readGames(GAME);
  assert.deepEqual(await engine.review(game), without(printed(["batch", "-"], GAME), "source", "index", "run"));
  const fen = "4k4/9/9/9/9/9/9/9/R8/3K5 w";
  const solution = await engine.solve(fen, { nodes: 100_000 });
  assert.deepEqual(without(solution, "seconds"), without(printed(["solve", fen, "--nodes", "100000"]), "seconds"));
});

function assertReadAsByConvert(path) {
  const bytes = readFileSync(path);
  const gist = (item) => ["fen", "moves", "tags", "result", "comments", "status"].map((name) => item[name]);
  const converted = String(run(["convert", "-", "--format", "jsonl"], bytes));
  const expected = converted.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
  const isRead = ({ status }) => status !== "refused";
  assert.deepEqual([...readGames(bytes)].filter(isRead).map(gist), expected.filter(isRead).map(gist), path);
}

test("games are read and written as by convert", () => {
  const [game] = readGames(GAME);
  for (const [options, flags] of [
    [{ format: "xqf" }, ["--format", "xqf"]],
    [{ format: "pgn", gbk: true, notation: "chinese" }, ["--format", "pgn", "--gbk", "--notation", "chinese"]],
  ]) {
    const bytes = writeGame(game, options);
    assert.deepEqual(Buffer.from(bytes), run(["convert", "-", ...flags], GAME));
    assert.deepEqual(readGames(bytes).next().value.comments, { 2: "屏风马" });
  }
  assert.match(writeGame(new Board("startpos", { moves: "h2e2" })), /1\. C2\.5/);
  assert.match(writeGame(new Board("4k4/R8/9/9/9/9/9/9/1R7/3K5 w", { moves: "b1b9" })), /\[Result "1-0"\]/);
  for (const flag of ["--gzip", "--xz", "--bzip2"]) {
    execFileSync("tar", ["-c", flag, "-f", join(project, "packed"), "-C", root, "examples/games.pgn"]);
    assertReadAsByConvert(join(project, "packed"));
  }
});

function assertJudgedAsByJudge(path, rules) {
  const rows = rowsOf(path);
  assert.ok(rows.length > 5);
  for (const { fen, loop, moves = `${loop} ${loop}` } of rows) {
    const expected = printed(["judge", fen, "--moves", moves, "--rules", rules]);
    assert.deepEqual(new Board(fen, { moves, rules }).judge(), expected);
    assert.equal(new Board(fen, { moves: expected.moves, rules }).outcome()?.result ?? "*", expected.result);
  }
}

test("repetitions are judged as by judge", () => {
  assertJudgedAsByJudge(join(root, "tests/fixtures/repetitions.tsv"), "asian");
  assertJudgedAsByJudge(join(root, "tests/fixtures/repetitions-chinese.tsv"), "chinese");
});

test("the shared suites get their answers", withShared, () => {
  for (const line of linesOf(join(shared, "suites/perft.epd"))) {
    assert.equal(perft(new Board(line.split(";")[0]), 3), Number(/;D3 (\d+)/.exec(line)[1]), line);
  }
  for (const { input, expect, moves } of rowsOf(join(shared, "suites/positions.tsv"))) {
    if (expect === "ok") assert.equal(new Board(input).legalMoves().length, Number(moves), input);
    else assert.throws(() => new Board(input), ChuheError, input);
  }
  assertJudgedAsByJudge(join(shared, "suites/repetition.tsv"), "asian");
  assertJudgedAsByJudge(join(shared, "suites/repetition-chinese.tsv"), "chinese");
  for (const name of readdirSync(join(shared, "field"))) assertReadAsByConvert(join(shared, "field", name));
});

test("the manual's examples run, end by themselves, and pass TypeScript's check", () => {
  cpSync(join(root, "examples"), join(project, "examples"), { recursive: true });
  const blocks = [...readFileSync(join(root, "docs/javascript.md"), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
  assert.ok(blocks.length >= 3);
  const names = blocks.map(([, code], index) => {
    writeFileSync(join(project, `example${index}.js`), code);
    const output = execFileSync("node", [`example${index}.js`], { cwd: project, encoding: "utf8" });
    for (const [, shown] of code.matchAll(/^console\.log.*; \/\/ (.*)/gm)) assert.ok(output.includes(shown), shown);
    return `example${index}.js`;
  });
  writeFileSync(
    join(project, "node.d.ts"),
    'declare module "node:fs" { function readFileSync(_: string): Uint8Array }',
  );
  writeFileSync(
    join(project, "typed.ts"),
    `import { Board, type Game, writeGame } from "chuhe";
    new Blob([writeGame(new Board()).trim(), writeGame(new Board(), { gbk: true }), writeGame(new Board(), { format: "xqf" }).buffer]);
    // @ts-expect-error
    new Board().write("h2e2", "morse") as Game;`,
  );
  const flags = ["--noEmit", "--strict", "--allowJs", "--checkJs", "--module", "nodenext", "--target", "es2022"];
  const tsc = join(root, "web/node_modules/.bin/tsc");
  const { stdout } = spawnSync(tsc, [...flags, "node.d.ts", "typed.ts", ...names], { cwd: project, encoding: "utf8" });
  assert.equal(stdout, "");
});
