import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { encodingNote, openImport, takePastesAndDrops } from "../analysis/transfer.js";
import { get, Latest, post } from "../api.js";
import { besideBoard, nameOfSide } from "../board/layout.js";
import { MoveBoard } from "../board/move-board.js";
import { playSound } from "../board/sound.js";
import { store, stored } from "../storage.js";
import { addressOf, button, faint, row, tell } from "../widgets.js";

/**
 * A problem has a `mate`, once the solver has found its length; a mistake from a review has the `best` move instead.
 * @typedef {{fen: string, mate?: number, best?: string}} Puzzle
 */

/** @type {{puzzles: Puzzle[], index: number} | null} the user's own, for as long as the page is open */
let loaded = null;

/**
 * @param {import("../types.js").Imported} imported
 * @returns {Puzzle[]}
 */
function puzzlesIn({ items, exercises }) {
  return exercises.length > 0
    ? exercises
    : items.filter(({ status }) => status !== "refused").map(({ fen }) => ({ fen }));
}

class PuzzleTable {
  #board = new MoveBoard(({ move }) => this.#try(move));
  #task = html("div");
  #verdict = html("p", { role: "status" });
  /** @type {string[]} */
  #moves = [];
  #latest;
  #turn;
  #starters;

  /**
   * @param {Puzzle[]} starters
   * @param {AbortSignal} signal
   */
  constructor(starters, signal) {
    this.#starters = { puzzles: starters, index: stored("puzzle", 0) % starters.length };
    this.#latest = new Latest(signal);
    this.#turn = signal;
    takePastesAndDrops((imported) => this.#load(imported), signal);
    const steps = row(
      button(say("Previous", "上一题"), () => this.start(-1)),
      button(say("Again", "重做"), () => this.start(0)),
      button(say("Hint", "提示"), () => this.#hint()),
      button(say("Next", "下一题"), () => this.start(1), { class: "main" }),
    );
    const others = row(
      button(say("Analyse", "分析"), () =>
        location.assign(addressOf("analysis", { fen: this.#puzzle.fen, moves: this.#moves.join(" ") })),
      ),
      button(say("Load puzzles", "导入题目"), () => openImport((imported) => this.#load(imported))),
    );
    const help = faint(
      say(
        "Load any file of problems, or the JSON Lines of chuhe batch to practise your own mistakes.",
        "可以导入任何排局文件；导入 chuhe batch 生成的 JSON Lines，则可以练习自己走错的局面。",
      ),
    );
    this.element = besideBoard(
      [this.#board.element],
      [html("div", { class: "card" }, this.#task, this.#verdict), steps, others, help],
    );
  }

  get #set() {
    return loaded ?? this.#starters;
  }

  get #puzzle() {
    return this.#set.puzzles[this.#set.index];
  }

  /** @param {number} step */
  async start(step) {
    const set = this.#set;
    set.index = (set.index + step + set.puzzles.length) % set.puzzles.length;
    if (!loaded) store("puzzle", set.index);
    const puzzle = this.#puzzle;
    this.#turn = this.#latest.next();
    this.#moves = [];
    const position = await post("/position", { fen: puzzle.fen }, this.#turn);
    const side = nameOfSide(position.turn);
    const setTask = (/** @type {string} */ task) =>
      refill(this.#task, faint(`${set.index + 1} / ${set.puzzles.length}`), html("h1", {}, task));
    this.#board.flipped = position.turn === "black";
    this.#board.show(position, Boolean(puzzle.best));
    this.#judge("");
    if (puzzle.best) return setTask(say(`Find a good move for ${side}`, `${side}先，请找出好棋`));
    setTask(say("Solving…", "正在求解…"));
    const { mate, text } = puzzle.mate
      ? { ...puzzle, text: "" }
      : await post("/solve", { fen: puzzle.fen }, this.#turn);
    if (!mate) return setTask(text);
    puzzle.mate = mate;
    this.#board.show(position);
    return setTask(say(`${side} mates in ${mate}`, `${side}先，${mate} 步杀`));
  }

  /** @param {import("../types.js").Imported} imported */
  #load(imported) {
    const puzzles = puzzlesIn(imported);
    const problem = imported.items.find(({ error }) => error)?.error ?? encodingNote(imported);
    if (problem || puzzles.length === 0) tell(problem || say("There is no position in that.", "里面没有局面。"));
    if (puzzles.length === 0) return;
    loaded = { puzzles, index: 0 };
    this.start(0);
  }

  /**
   * @param {string} text
   * @param {string} kind
   */
  #judge(text, kind = "") {
    refill(this.#verdict, text).className = kind;
  }

  /**
   * @param {string[]} moves
   * @param {boolean} mayMove
   */
  async #show(moves, mayMove) {
    this.#board.show(await post("/position", { fen: this.#puzzle.fen, moves }, this.#turn), mayMove);
  }

  /** @param {string} move */
  async #try(move) {
    const { fen, mate, best } = this.#puzzle;
    const turn = this.#turn;
    const moves = [...this.#moves, move];
    await this.#show(moves, false);
    const pause = new Promise((resume) => setTimeout(resume, 400));
    const {
      right,
      solved,
      reply,
      motif_names: motifs,
    } = move === best
      ? { right: true, solved: true, reply: null, motif_names: [] }
      : await post("/puzzles/check", { fen, moves, mate }, turn).catch(async (error) => {
          if (!turn.aborted) await this.#show(this.#moves, true);
          throw error;
        });
    if (!solved) await pause;
    turn.throwIfAborted();
    if (right) this.#moves = reply && !solved ? [...moves, reply] : moves;
    if (solved || !right) playSound(solved ? "end" : "wrong");
    if (solved) return this.#judge(say(`Solved! ${motifs.join(", ")}`, `答对了！${motifs.join("、")}`), "right");
    this.#judge(
      right ? say("Good. Go on.", "好棋，请继续。") : say("Not that one. Try again.", "不是这步，再想想。"),
      right ? "right" : "blunder",
    );
    await this.#show(this.#moves, true);
  }

  async #hint() {
    const { fen, best } = this.#puzzle;
    const moves = this.#moves;
    const move = best ?? (await post("/solve", { fen, moves }, this.#turn)).pv[0];
    if (move && moves === this.#moves && moves.length % 2 === 0) this.#board.point([{ move, kind: "good" }]);
  }
}

/** @type {import("../types.js").Screen} */
export async function puzzleScreen(_parameters, signal) {
  const table = new PuzzleTable(puzzlesIn(await get("/puzzles", {}, signal)), signal);
  table.start(0);
  return table.element;
}
