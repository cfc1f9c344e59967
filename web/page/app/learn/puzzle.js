import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { besideBoard } from "../board/layout.js";
import { moveEntry } from "../board/move-entry.js";
import { Refusal } from "../refusal.js";
import { addressOf, button, faint, linkButton, row } from "../widgets.js";
import { Attempt } from "./attempt.js";
import { dueAddress, puzzleAddress, solvedText } from "./puzzle-list.js";
import { noteVisit, puzzleSets } from "./puzzle-sets.js";

/** @type {import("../types.js").Screen} */
export async function puzzleScreen(parameters, signal) {
  const sets = await puzzleSets(signal);
  const set = sets.find(({ id }) => id === parameters.get("set"));
  const index = Number(parameters.get("number")) - 1;
  const puzzle = set?.puzzles[index];
  if (!puzzle) throw new Refusal(say("This browser has no such puzzle.", "这个浏览器里没有这道题。"), "not_found");
  const isRevision = parameters.has("due");
  if (!isRevision) noteVisit(set, index);

  const [place, reason] = [faint(), html("p")];
  const showPlace = () => refill(place, `${set.name} · ${index + 1} / ${set.puzzles.length} · ${solvedText(set)}`);
  const onEnd = () => {
    refill(reason, puzzle.reason);
    showPlace();
  };
  const attempt = new Attempt(puzzle, onEnd, signal);
  const beside = (/** @type {number} */ by) =>
    puzzleAddress(set, (index + by + set.puzzles.length) % set.puzzles.length);
  const next = () => location.assign(isRevision ? dueAddress(sets, puzzle) || addressOf("puzzles") : beside(1));
  const analyse = () => location.assign(addressOf("analysis", { fen: puzzle.fen, moves: attempt.moves.join(" ") }));
  const again = () => {
    refill(reason);
    return attempt.start();
  };
  showPlace();
  attempt.start();
  return besideBoard(
    say("Puzzle", "做题"),
    [attempt.board.element],
    [
      html("div", { class: "card" }, attempt.task, attempt.verdict, reason),
      row(
        button(say("Again", "重来"), again),
        button(say("Hint", "提示"), () => attempt.hint()),
        button(say("Answer", "看答案"), () => attempt.showAnswer()),
        button(say("Next", "下一题"), next, { class: "main" }),
      ),
      html("div", {}, !puzzle.mate && puzzle.title && html("b", {}, puzzle.title), place),
      row(
        linkButton(say("Previous", "上一题"), beside(-1)),
        linkButton(say("All puzzles", "题目列表"), addressOf("puzzles", { set: set.id })),
        button(say("Analyse", "分析"), analyse),
      ),
      moveEntry(attempt.board, signal),
    ],
  );
}
