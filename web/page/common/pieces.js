// Where the pieces stand. The page knows no rules: it only carries out moves that the program has checked.

/** @typedef {Map<string, string>} Pieces FEN letters by point: "e0" holds "K" */

export const FILES = "abcdefghi";

/**
 * Of a FEN that is wrong, whatever fits on the board.
 * @param {string} fen
 */
export function piecesOf(fen) {
  /** @type {Pieces} */
  const pieces = new Map();
  for (const [row, text] of fen.split(" ")[0].split("/").entries()) {
    const points = text.replace(/\d/g, (digit) => " ".repeat(Number(digit)));
    for (const [file, letter] of [...points].entries()) {
      if (/[kabnrcp]/i.test(letter) && file < 9 && row < 10) pieces.set(FILES[file] + (9 - row), letter);
    }
  }
  return pieces;
}

/**
 * @param {string} fen
 * @param {string[]} moves in ICCS
 */
export function piecesAfter(fen, moves) {
  const pieces = piecesOf(fen);
  for (const move of moves) {
    pieces.set(move.slice(2), pieces.get(move.slice(0, 2)) ?? "");
    pieces.delete(move.slice(0, 2));
  }
  return pieces;
}

/**
 * Who moves, and at which move number, `plies` after a position.
 * @param {string} fen
 * @param {number} plies
 */
export function turnAfter(fen, plies) {
  const fields = fen.split(" ");
  const halves = plies + (fields[1] === "b" ? 1 : 0);
  return { side: halves % 2, number: Number(fields[5] ?? 1) + Math.floor(halves / 2) };
}
