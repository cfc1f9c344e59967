import { html } from "../../common/dom.js";
import { lineOf } from "../../common/findings.js";
import { say } from "../../common/language.js";
import { turnAfter } from "../../common/pieces.js";
import { button, faint } from "../widgets.js";

/** @typedef {import("../../common/findings.js").Mark} Mark */
/** @typedef {import("../../common/findings.js").LineName} LineName */
/** @typedef {import("../../report/types.js").Game} View */

/**
 * "12. 炮二平五" or "12… 马８进７".
 * @param {View} view
 * @param {number} ply
 */
export function playedMove(view, ply) {
  const { side, number } = turnAfter(view.fen, ply);
  return `${number}${side === 0 ? "." : "…"} ${view.line.text.split(" ")[ply]}`;
}

/**
 * Why a move is marked: the reason, the two scores and the two lines.
 * @param {View} view
 * @param {Mark} mark
 * @param {(name: LineName) => unknown} play
 */
export function critique(view, mark, play) {
  const line = (/** @type {LineName} */ name, /** @type {string} */ title) =>
    lineOf(mark, name).text &&
    html(
      "p",
      {},
      button(`▶ ${title}`, () => play(name)),
      lineOf(mark, name)
        .text.split(" ")
        .flatMap((move) => [" ", html("span", { class: "unbroken" }, move)]),
    );
  const turn = mark.ply === view.turningPoint ? say(" · turning point", " · 转折点") : "";
  const score = view.scores.split("|")[mark.ply];
  return [
    html("p", {}, html("b", { class: mark.label }, playedMove(view, mark.ply) + turn), ` ${mark.remark}`),
    faint(
      say(
        `Score: ${score}; with the better move: ${mark.bestScore}`,
        `实战评分：${score}；正着评分：${mark.bestScore}`,
      ),
    ),
    line("refutation", say("Refutation:", "对方可走：")),
    line("better_line", say("Better:", "应走：")),
  ];
}
