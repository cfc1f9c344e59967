import assert from "node:assert/strict";
import { test } from "node:test";
import { answerHeard, movesHeard } from "../page/app/board/heard-moves.js";

const legal = ["炮二平五", "炮二平四", "炮八平五", "仕四进五", "相七进五", "车一进一", "前马退六", "卒７进１"].map(
  (san) => ({ move: san, san }),
);
const heard = (...transcripts) =>
  movesHeard(
    transcripts.map((transcript) => ({ transcript, confidence: 0.9 })),
    legal,
  );

test("homophones, digits, either script and English all give the move", () => {
  for (const [words, move] of [
    ["泡儿评舞。", "炮二平五"],
    ["炮2平4", "炮二平四"],
    ["是是金五", "仕四进五"],
    ["44进5", "仕四进五"],
    ["像期進5", "相七进五"],
    ["居一近医", "车一进一"],
    ["钱妈腿六", "前马退六"],
    ["足七进一", "卒７进１"],
    ["Canon too across to 5", "炮二平五"],
    ["front horse back six", "前马退六"],
  ])
    assert.deepEqual(heard(words), { moves: [move], isSure: true }, words);
});

test("it is unsure of a part of a move, of guesses that differ, and of a move that is not legal", () => {
  assert.deepEqual(heard("炮平五"), { moves: ["炮二平五", "炮八平五"], isSure: false });
  assert.deepEqual(heard("炮二平五", "炮二平是"), { moves: ["炮二平五", "炮二平四"], isSure: false });
  assert.deepEqual(heard("车一进二"), { moves: ["车一进一"], isSure: false });
  assert.deepEqual(heard("不要炮二平五"), { moves: [], isSure: false });
  assert.deepEqual(["对。", "不对", "Yes", "炮二平五"].map(answerHeard), [true, false, true, null]);
});
