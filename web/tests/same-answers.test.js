// The command line and the server are asked the same questions, and must give the same JSON.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chuhe, scratch } from "./program.js";
import { startServer } from "./server.js";

const WORDS = { lang: "zh", notation: "chinese" };
const ENDING = "4k4/9/9/9/9/9/9/9/R8/3K5 w";
const CHASE = { fen: "3k5/9/9/c8/9/9/9/9/1R7/4K4 w", moves: "b1a1 a6b6 a1b1 b6a6 b1a1 a6b6 a1b1 b6a6" };
const GAME = '[Red "甲"]\n[Black "乙"]\n1. h2e2 h9g7 {屏风马} (1... h7e7) 2. e2e6 g7e6 0-1';

function run(words, input = "") {
  const { status, stdout, stderr } = spawnSync(chuhe, words, { input });
  assert.equal(status, 0, String(stderr));
  return { bytes: stdout, text: String(stdout), notes: String(stderr) };
}

// The same fields as flags: `move_limit: 4` is --move-limit 4, and the FEN is the operand.
function flagsOf(fields) {
  return Object.entries({ ...WORDS, ...fields }).flatMap(([name, value]) => {
    const flag = `--${name.replace("_", "-")}`;
    return name === "fen" ? [value] : value === true ? [flag] : [flag, String(value)];
  });
}

function without(json, ...names) {
  return Object.fromEntries(Object.entries(json).filter(([name]) => !names.includes(name)));
}

const printed = (words, fields, input) => JSON.parse(run([...words, ...flagsOf(fields), "--json"], input).text);

run(["tablebase", "build", "KRvK"]);
const server = await startServer(0, ["--threads", "1"]);
const served = async (path, fields) => without(await server.call(path, { ...WORDS, ...fields }), "http");

test("diagram and /diagram", async () => {
  const fields = { moves: "h2e2", style: "print", bottom: "black", arrows: "马8进7", marks: "e6", caption: "图 1" };
  assert.equal((await served("/diagram", fields)).text, run(["diagram", ...flagsOf(fields)]).text);
});

test("scan and /scan", async () => {
  const { bytes } = run(["diagram", ENDING, "--format", "png", "--width", "260"]);
  const answer = await served("/scan", { bytes: [...bytes], turn: "black" });
  assert.deepEqual(answer, JSON.parse(run(["scan", "-", "--turn", "black", "--json"], bytes).text));
});

for (const [words, path, fields] of [
  [["analyze", "--threads", "1"], "/analysis", { moves: "h2e2 h9g7", depth: 6, lines: 3, explain: true }],
  [["analyze", "--threads", "1"], "/analysis", { nodes: 3000, only: "h2e2 c3c4 b0c2", exclude: "h2e2" }],
  [["analyze", "--threads", "1"], "/analysis", { fen: ENDING, depth: 2, move_limit: 2 }],
  [["analyze", "--threads", "1"], "/analysis", { ...CHASE, depth: 2 }],
  [["judge"], "/judge", { ...CHASE, moves: `${CHASE.moves} e0e1` }],
  [["judge"], "/position", CHASE],
  [["judge"], "/position", { ...CHASE, rules: "checks-only" }],
  [["judge"], "/position", { ...CHASE, moves: "b1a1 a6b6 a1b1 b6a6" }],
  [["solve"], "/solve", { fen: "4k4/9/9/9/9/9/9/9/9/RR1K5 w", mate: 2, shortest: true, nodes: 100_000 }],
  [["solve"], "/solve", { fen: ENDING, checks_only: true, nodes: 1000 }],
  [["book", "show"], "/book", { moves: "h2e2" }],
  [["tablebase", "probe"], "/tablebase", { fen: ENDING, moves: "a1a2 e9e8 a2a1 e8e9" }],
]) {
  test(`${words[0]} and ${path}: ${JSON.stringify(fields)}`, async () => {
    const answer = await served(path, { ...fields, fresh: true });
    const expected = without(printed(words, fields), "seconds");
    // A board asks after every move, and has no use for the motifs.
    if (path === "/position") for (const field of ["motifs", "motif_names"]) delete expected[field];
    assert.deepEqual(without(answer, "seconds"), expected);
  });
}

test("a game that goes on past its ending has one result, and the board of its last move", async () => {
  const fields = { ...CHASE, moves: `${CHASE.moves} e0e1` };
  const [position, ruling] = [await served("/position", fields), printed(["judge"], fields)];
  for (const { result, rule, ply } of [position, ruling]) {
    assert.deepEqual([result, rule, ply], ["0-1", "perpetual_chase", 8]);
  }
  assert.deepEqual([position.turn, position.played_on.result], ["black", "*"]);
  assert.notEqual(position.legal.length, 0);
});

test("a proof is the file that solve saves", async () => {
  const [fields, path] = [{ fen: ENDING, nodes: 10_000 }, join(scratch, "proof.pgn")];
  printed(["solve", "--output", path], fields);
  assert.equal((await served("/solve", { ...fields, proof: "pgn" })).proof.text, readFileSync(path, "utf8"));
});

test("an import has the items of convert, and an export its files", async () => {
  const [game] = (await served("/import", { text: GAME })).items;
  const asConverted = (branch) => without(branch, "source", "title", "san");
  assert.deepEqual(
    { ...asConverted(game), variations: game.variations.map(asConverted) },
    without(printed(["convert", "-"], {}, GAME), "source"),
  );
  assert.equal(game.title, "甲 – 乙");
  for (const fields of [
    { format: "pgn" },
    { format: "pgn", gbk: true },
    { format: "fen", positions: "all" },
    { format: "dhtmlxq" },
    { format: "xqf" },
  ]) {
    const { text, bytes } = await served("/export", { game, ...fields });
    assert.deepEqual(Buffer.from(text ?? bytes), run(["convert", "-", ...flagsOf(fields)], GAME).bytes);
  }
});

test("both say how a doubtful file was decoded, and both can be told", async () => {
  const file = Buffer.concat([Buffer.from('[Red "'), Buffer.from("cdf5ab68", "hex"), Buffer.from('"]\n1. h2e2 *\n')]);
  const fields = { bytes: [...file], name: "a.pgn", lang: "en" };
  const [note] = (await served("/import", fields)).encoding_notes;
  assert.match(note, /^a\.pgn was read as /);
  assert.ok(run(["convert", "-", "--lang", "en"], file).notes.includes(note.slice("a.pgn".length)));
  const told = await served("/import", { ...fields, encoding: "gbk" });
  assert.deepEqual([told.items[0].tags.Red, told.encoding_notes], ["王玥", []]);
});

test("a review is an item of batch, and annotates the game as batch does", async () => {
  const [game] = (await served("/import", { text: GAME })).items;
  const review = await served("/review", { game });
  assert.deepEqual(without(review, "view"), without(printed(["batch", "-"], {}, GAME), "source", "index", "run"));
  const { text } = await served("/export", { game: await served("/annotate", { game, review }) });
  assert.equal(text, run(["batch", "-", ...flagsOf({ format: "pgn" })], GAME).text);
  assert.equal((await served("/annotate", { moves: "b2e2 h9g7 e2e6 g7e6", review })).kind, "invalid");
});
