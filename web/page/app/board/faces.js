import { characterFaces } from "../../common/board.js";
import { svg } from "../../common/dom.js";
import { settings } from "../settings.js";

/** @type {Record<string, string>} a crown, a shield, an elephant, a horse, a tower, a gun and a foot soldier */
const PICTURES = {
  k: "M-22 12l-3-29 14 13 11-20 11 20 14-13-3 29zM-21 15h42v6h-42z",
  a: "M0-25q10 7 21 7 1 32-21 44-22-12-21-44 11 0 21-7zM-3-13v9h-9v6h9v13h6v-13h9v-6h-9v-9z",
  b: "M-28 12q4-6 2-16 0-16 13-15 5 0 8 3 30-6 31 14v23h-9v-11h-13v11h-9v-15q-8 2-13-4 1 10-4 15zM-19-9a2 2 0 104 0 2 2 0 10-4 0",
  n: "M-14 23q0-13 12-24l-10 3-6 5-7-7 14-16 3-9 5 6q25 3 23 42zM-11-9a2 2 0 104 0 2 2 0 10-4 0",
  r: "M-19-22h9v7h5v-7h10v7h5v-7h9v14l-6 5 2 17 6 3v6h-42v-6l6-3 2-17-6-5z",
  c: "M-25 5q-4-9 4-13l38-15 5 11-19 10a14 14 0 00-22 10zM-5 1a11 11 0 100 22 11 11 0 100-22m0 7a4 4 0 110 8 4 4 0 110-8M8 11l17 8-2 4-16-6z",
  p: "M0-24a10 10 0 00-6 18h-5v5h6q0 12-11 17v6h32v-6q-11-5-11-17h6v-5h-5a10 10 0 00-6-18z",
};

/** @returns {import("../../common/board.js").PieceFace} */
export function chosenFaces() {
  if (settings.pieces !== "pictures") return characterFaces(settings.pieces === "traditional");
  return (letter) => svg("path", { class: "picture", d: PICTURES[letter.toLowerCase()] });
}
