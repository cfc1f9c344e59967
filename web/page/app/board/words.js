// The board in words, for a screen reader or a voice.

import { say } from "../../common/language.js";
import { FILES } from "../../common/pieces.js";
import { nameOfSide, turnText } from "./layout.js";

const LETTERS = "KABNRCPkabnrcp";
const ENGLISH_PIECES = ["general", "advisor", "elephant", "horse", "chariot", "cannon", "pawn"];

/** @param {string} letter */
export function pieceName(letter) {
  const [index, isRed] = [LETTERS.indexOf(letter), letter < "a"];
  return say(
    `${isRed ? "Red" : "Black"} ${ENGLISH_PIECES[index % 7]}`,
    (isRed ? "红" : "黑") + "帅仕相马车炮兵将士象马车炮卒"[index],
  );
}

/**
 * In Chinese it is counted by the player at the bottom, from his right and his own edge.
 * @param {string} point
 * @param {boolean} flipped
 */
export function pointName(point, flipped) {
  const [file, rank] = [FILES.indexOf(point[0]), Number(point[1])];
  return say(point, flipped ? `${file + 1}路第${10 - rank}线` : `${"九八七六五四三二一"[file]}路第${rank + 1}线`);
}

/**
 * WXF's signs would be read out as punctuation, or not at all.
 * @param {string} san
 */
export function sayable(san) {
  const [, piece, which, direction, number] = /^([KAEHRCP])(.)([-+.])(\d)$/.exec(san) ?? [];
  if (!piece) return san;
  const name = ENGLISH_PIECES["KAEHRCP".indexOf(piece)];
  const place = { "+": "front", "-": "rear", ".": "middle" }[which];
  return [
    place ? `${place} ${name}` : `${name} ${which}`,
    { "+": "forward", "-": "back", ".": "across" }[direction],
    number,
  ].join(" ");
}

/**
 * The last move, and what it leads to.
 * @param {import("../types.js").Position} position
 */
export function news(position) {
  const san = position.san.at(-1);
  const mover = nameOfSide(position.turn === "red" ? "black" : "red");
  return (san ? say(`${mover}: ${sayable(san)}. `, `${mover}${sayable(san)}。`) : "") + turnText(position);
}

/**
 * @param {import("../../common/pieces.js").Pieces} pieces
 * @param {boolean} flipped
 */
export function whereAllStand(pieces, flipped) {
  return [...pieces]
    .sort(([, a], [, b]) => LETTERS.indexOf(a) - LETTERS.indexOf(b))
    .map(([point, letter]) => `${pieceName(letter)} ${pointName(point, flipped)}`)
    .join(say(", ", "，"));
}
