// Learning from one side's mistakes in a reviewed study, one after another.

import { html, refill } from "../../common/dom.js";
import { movesOf, playLine, pointersInLine } from "../../common/findings.js";
import { say } from "../../common/language.js";
import { critique, playedMove } from "../analysis/critique.js";
import { besideBoard } from "../board/layout.js";
import { moveEntry } from "../board/move-entry.js";
import { Latest } from "../engine.js";
import { Refusal } from "../refusal.js";
import { studyById } from "../study/shelf.js";
import { addressOf, button, faint, linkButton, row } from "../widgets.js";
import { Attempt } from "./attempt.js";
import { addMistakes, mistakesIn, puzzleOf } from "./puzzle-sets.js";

/** @type {import("../types.js").Screen} */
export async function lessonScreen(parameters, signal) {
  const study = studyById(parameters.get("study") ?? "");
  await study?.reword();
  const view = study?.view;
  if (!view) throw new Refusal(say("This browser has no such review.", "这个浏览器里没有这份复盘。"), "not_found");
  const side = parameters.get("side") === "black" ? "black" : "red";
  const number = Number(parameters.get("number") ?? 1);
  const mistakes = mistakesIn(view, side);
  const mark = mistakes[number - 1];
  const back = linkButton(say("Back to the game", "回到棋谱"), addressOf("analysis", { study: study.id }));
  addMistakes(view, side, study.name);
  if (!mark) {
    return html(
      "div",
      { class: "sheet narrow" },
      html("h1", {}, say("You have been through them all", "错着都做完了")),
      html("p", {}, say("They are now among your puzzles.", "它们已收入“我的错题集”。")),
      row(back, linkButton(say("My mistakes", "我的错题集"), addressOf("puzzles", { set: "mistakes" }))),
    );
  }

  const puzzle = puzzleOf(view, mark);
  const reasons = html("div");
  const playing = new Latest(signal);
  const play = (/** @type {import("../../common/findings.js").LineName} */ name) => {
    const turn = playing.next();
    const before = name === "refutation" && puzzle.played ? [puzzle.played] : [];
    attempt.board.element.scrollIntoView({ block: "nearest" });
    return playLine(mark, name, (shown) => {
      attempt.board.preview({ fen: mark.fen, moves: [...before, ...movesOf(mark, name).slice(0, shown)] });
      attempt.board.explain(pointersInLine(mark, name, shown));
      return () => !turn.aborted;
    });
  };
  /** @type {Attempt} */
  const attempt = new Attempt(puzzle, () => refill(reasons, critique(view, mark, play)), signal);
  const next = html(
    "a",
    { class: "button main", href: addressOf("learn", { study: study.id, side, number: String(number + 1) }) },
    say("Next", "下一题"),
  );
  const played = playedMove(view, mark.ply);
  attempt.start();
  return besideBoard(
    say("Learn from your mistakes", "重做错着"),
    [attempt.board.element],
    [
      html(
        "div",
        { class: "card" },
        attempt.task,
        faint(
          say(
            `${number} of ${mistakes.length}. The game went ${played}.`,
            `第 ${number} / ${mistakes.length} 题。实战走了 ${played}。`,
          ),
        ),
        attempt.verdict,
        reasons,
      ),
      row(
        button(say("Answer", "看答案"), () => attempt.showAnswer()),
        next,
        back,
      ),
      moveEntry(attempt.board, signal),
    ],
  );
}
