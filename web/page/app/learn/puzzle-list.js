import { html } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { encodingNote, importButton, takePastesAndDrops } from "../analysis/transfer.js";
import { tell } from "../notices.js";
import { addressOf, button, confirmed, faint, linkButton, redrawScreen, row } from "../widgets.js";
import { isDue, keyOf, progressOf } from "./progress.js";
import { addSet, deleteSet, placeIn, puzzleSets } from "./puzzle-sets.js";

/** @typedef {import("./puzzle-sets.js").PuzzleSet} PuzzleSet */

/**
 * @param {PuzzleSet} set
 * @param {number} index
 */
export function puzzleAddress({ id }, index, due = "") {
  return addressOf("puzzle", { set: id, number: String(index + 1), due });
}

/**
 * Of the first that is due, or nothing.
 * @param {PuzzleSet[]} sets
 * @param {import("./puzzle-sets.js").Puzzle} [except]
 */
export function dueAddress(sets, except) {
  for (const set of sets) {
    const index = set.puzzles.findIndex(({ fen }) => fen !== except?.fen && isDue(fen));
    if (index >= 0) return puzzleAddress(set, index, "1");
  }
  return "";
}

/** @param {PuzzleSet} set */
const solvedIn = ({ puzzles }) => puzzles.filter(({ fen }) => progressOf(fen).isSolved).length;

/** @param {PuzzleSet} set */
export function solvedText(set) {
  return say(`${solvedIn(set)} of ${set.puzzles.length} solved`, `已解 ${solvedIn(set)} / ${set.puzzles.length}`);
}

/**
 * @param {PuzzleSet} set
 * @param {number} index
 */
function entry(set, index) {
  const { fen, title } = set.puzzles[index];
  const { isSolved, due } = progressOf(fen);
  const [kind, state] = isDue(fen)
    ? ["mistake", say("due", "该复习了")]
    : isSolved
      ? ["right", say("solved", "已解")]
      : ["faint", due ? say("comes back", "待重做") : ""];
  return html(
    "li",
    {},
    html("a", { href: puzzleAddress(set, index) }, `${index + 1}. ${title ?? ""}`),
    html("span", { class: kind }, state),
  );
}

/**
 * @param {PuzzleSet} set
 * @param {boolean} isOpen
 */
function setCard(set, isOpen) {
  const { id, name, puzzles, isLoaded } = set;
  const remove = async () => {
    if (!(await confirmed(say(`Delete “${name}”?`, `要删除“${name}”吗？`), say("Delete", "删除")))) return;
    deleteSet(id);
    redrawScreen();
  };
  const empty = say(
    "The mistakes of your games against the engine come here, and those that you go over after a review.",
    "你和电脑对弈时走错的局面，以及复盘后重做的错着，都会收在这里。",
  );
  const toggle = html(
    "a",
    { class: "button", href: addressOf("puzzles", { set: isOpen ? "" : id }) },
    isOpen ? say("Hide the list", "收起") : say("List", "列表"),
  );
  return html(
    "section",
    { class: "puzzle-set" },
    html("h2", {}, name),
    puzzles.length === 0
      ? faint(empty)
      : [
          row(html("progress", { max: puzzles.length, value: solvedIn(set), "aria-label": name }), solvedText(set)),
          row(
            linkButton(say("Continue", "继续做题"), puzzleAddress(set, placeIn(set))),
            toggle,
            isLoaded && button(say("Delete", "删除"), remove),
          ),
          isOpen &&
            html(
              "ul",
              { class: "puzzle-list" },
              puzzles.map((_, index) => entry(set, index)),
            ),
        ],
  );
}

/** @type {import("../analysis/transfer.js").Receiver} */
function load(imported, fileName) {
  const id = addSet(imported, fileName || imported.items[0]?.title || say("Pasted puzzles", "粘贴的题目"));
  const problem = imported.items.find(({ error }) => error)?.error ?? encodingNote(imported);
  if (problem || !id) tell(problem || say("There is no position in that.", "里面没有局面。"));
  if (id) location.assign(addressOf("puzzle", { set: id, number: "1" }));
}

/** @type {import("../types.js").Screen} */
export async function puzzleListScreen(parameters, signal) {
  const sets = await puzzleSets(signal);
  const due = new Set(sets.flatMap(({ puzzles }) => puzzles.map(({ fen }) => keyOf(fen))).filter(isDue)).size;
  takePastesAndDrops(load, signal);
  return html(
    "div",
    { class: "sheet" },
    html("h1", {}, say("Puzzles", "杀法练习")),
    due > 0 &&
      html(
        "a",
        { class: "button main", href: dueAddress(sets) },
        say(`Try again: ${due} due`, `复习到期的 ${due} 道题`),
      ),
    sets.map((set) => setCard(set, set.id === parameters.get("set"))),
    importButton(load, say("Load puzzles", "导入题目")),
    faint(
      say(
        "Load any file of problems, or the JSON Lines of chuhe batch to practise its mistakes.",
        "可以导入任何排局文件；导入 chuhe batch 生成的 JSON Lines，则可以练习其中走错的局面。",
      ),
    ),
  );
}
