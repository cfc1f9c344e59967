import { html } from "../../common/dom.js";
import { say, sideName } from "../../common/language.js";

/** @typedef {import("../../common/dom.js").Child} Child */

/**
 * The board, with a panel at its side, or under it on a phone.
 * @param {string} title
 * @param {Child[]} board
 * @param {Child[]} panel
 */
export function besideBoard(title, board, panel) {
  return html(
    "div",
    { class: "beside-board" },
    html("h1", { class: "unseen" }, title),
    html("div", { class: "board-side" }, board),
    html("div", { class: "panel" }, panel),
  );
}

/** @param {import("../types.js").Side} side */
export function nameOfSide(side) {
  return sideName(side === "red" ? 0 : 1);
}

/** @param {import("../types.js").Position} position */
export function turnText(position) {
  const { turn, check } = position;
  const { result, reason } = position.played_on ?? position;
  if (result !== "*" && position.legal.length === 0) return reason;
  return say(`${nameOfSide(turn)} to move`, `${nameOfSide(turn)}走棋`) + (check ? say(", in check", "，被将军") : "");
}
