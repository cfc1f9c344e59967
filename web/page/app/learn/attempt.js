import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { nameOfSide, turnText } from "../board/layout.js";
import { MoveBoard } from "../board/move-board.js";
import { playSound } from "../board/sound.js";
import { ask, Latest, pause } from "../engine.js";
import { isRefusal } from "../refusal.js";
import { noteFailure, noteSuccess } from "./progress.js";
import { SolverVerdict } from "./solver-verdict.js";

/** @typedef {{right: boolean, solved: boolean, reply?: string | null, motif_names?: string[]}} Judgement */

/** One go at a puzzle, on a board. It notes how the user did. */
export class Attempt {
  board = new MoveBoard(({ move }) => this.#try(move));
  task = html("h2");
  verdict = html("p", { role: "status" });
  /** @type {string[]} */
  moves = [];
  #solver;
  /** Once a move has been judged without the solver, its late verdict must not change the task. */
  #goesByFile = false;
  #isSpoilt = false;
  #isOver = false;
  #puzzle;
  #onEnd;
  #latest;
  #signal;

  /**
   * @param {import("./puzzle-sets.js").Puzzle} puzzle
   * @param {() => unknown} onEnd once it is solved, or the answer is shown
   * @param {AbortSignal} screen
   */
  constructor(puzzle, onEnd, screen) {
    this.#puzzle = puzzle;
    this.#solver = new SolverVerdict(puzzle, screen);
    this.#onEnd = onEnd;
    this.#latest = new Latest(screen);
    this.#signal = screen;
    refill(this.task, "…");
  }

  async start() {
    const { fen, played } = this.#puzzle;
    const signal = this.#latest.next();
    [this.#signal, this.moves, this.#isOver, this.#goesByFile] = [signal, [], false, false];
    const position = await ask("position", { fen }, signal);
    this.board.setFlipped(position.turn === "black");
    this.board.show(position);
    this.board.point(played ? [{ move: played, kind: "bad" }] : []);
    this.#judge("");
    refill(this.task, this.#taskIn(position));
    await this.#solver.arrival;
    refill(this.task, this.#taskIn(position));
  }

  get #mate() {
    return this.#goesByFile ? undefined : this.#solver.mate;
  }

  /** @param {import("../types.js").Position} position */
  #taskIn(position) {
    const { best, solution } = this.#puzzle;
    const [side, mate] = [nameOfSide(position.turn), this.#mate];
    if (position.legal.length === 0) return turnText(position);
    if (best) return say(`Find a better move for ${side}`, `${side}先，请找出更好的着法`);
    if (mate && this.#solver.isShortest) return say(`${side} mates in ${mate}`, `${side}先，${mate} 步杀`);
    if (mate) return say(`${side} mates in at most ${mate}`, `${side}先，至多 ${mate} 步杀`);
    if (solution?.length) return say(`${side} to move: find the file's solution`, `${side}先，请走出棋谱里的解法`);
    return say(`${side} to move: find the best move`, `${side}先，请找出最好的着法`);
  }

  async #awaitSolver() {
    if (!this.#solver.isAwaited || this.#goesByFile) return;
    this.#judge(say("Solving…", "正在求解…"));
    // start() tells of a failure, and the puzzle then goes on without a verdict.
    await Promise.allSettled([this.#solver.arrival]);
  }

  async hint() {
    const { moves } = this;
    if (this.#isOver) return;
    const [move] = await this.#restOfAnswer();
    if (!move || moves !== this.moves) return;
    this.#spoil();
    this.board.point([{ move, kind: "good" }]);
    const { san } = this.board.legal.find((each) => each.move === move) ?? {};
    this.#judge(san ? say(`Try ${san}.`, `试试${san}。`) : "");
  }

  async showAnswer() {
    if (this.#isOver) return;
    this.#signal = this.#latest.next();
    const line = await this.#restOfAnswer();
    if (line.length === 0) return;
    this.#spoil();
    this.#isOver = true;
    const game = { fen: this.#puzzle.fen, moves: [...this.moves, ...line] };
    const { san, motif_names: motifs } = await ask("judge", game, this.#signal);
    const names = motifs.length > 0 ? say(` (${motifs.join(", ")})`, `（${motifs.join("、")}）`) : "";
    this.#judge(say("The answer: ", "答案：") + san.join(" ") + names);
    await this.#show(this.moves, false);
    this.board.point([{ move: line[0], kind: "good" }]);
    this.#onEnd();
  }

  /** @returns {string[]} what is left of the given solution, if the moves so far have kept to it */
  #restOfSolution() {
    const { solution = [], best } = this.#puzzle;
    const line = solution.length === 0 && best ? [best] : solution;
    return this.moves.every((move, ply) => move === line[ply]) ? line.slice(this.moves.length) : [];
  }

  /** @returns {Promise<string[]>} */
  async #restOfAnswer() {
    const [game, byFile] = [{ fen: this.#puzzle.fen, moves: this.moves }, this.#restOfSolution()];
    if (byFile.length === 0) await this.#awaitSolver();
    if (this.#mate) {
      const { pv } = await ask("solve", game, this.#signal);
      return pv.length > 0 ? pv : byFile;
    }
    this.#goesByFile = byFile.length > 0;
    return this.#goesByFile ? byFile : ((await ask("analysis", game, this.#signal)).lines[0]?.pv.slice(0, 1) ?? []);
  }

  #spoil() {
    this.#isSpoilt = true;
    noteFailure(this.#puzzle.fen);
  }

  /**
   * @param {string} text
   * @param {string} kind
   */
  #judge(text, kind = "") {
    refill(this.verdict, text).className = kind;
  }

  /**
   * @param {string[]} moves
   * @param {boolean} mayMove
   */
  async #show(moves, mayMove) {
    this.board.show(await ask("position", { fen: this.#puzzle.fen, moves }, this.#signal), mayMove);
  }

  /**
   * The file's solution decides what the solver has not. Where there is neither, any sound move is right.
   * @param {string} move
   * @returns {Promise<Judgement>}
   */
  async #check(move) {
    const { fen, best, played } = this.#puzzle;
    const [due, reply, more] = this.#restOfSolution();
    const byFile = { right: move === due, solved: move === due && !more, reply };
    if (best && (move === best || move === played)) return { right: move === best, solved: move === best };
    if (!byFile.right) await this.#awaitSolver();
    if (!best && !this.#mate && due) {
      this.#goesByFile ||= byFile.right;
      return byFile;
    }
    try {
      return await ask("puzzles/check", { fen, moves: [...this.moves, move], mate: this.#mate }, this.#signal);
    } catch (error) {
      if (byFile.right && isRefusal(error, "unavailable")) return byFile;
      if (isRefusal(error)) await this.#show(this.moves, true);
      throw error;
    }
  }

  /** @param {string} move */
  async #try(move) {
    const signal = this.#signal;
    const moves = [...this.moves, move];
    await this.#show(moves, false);
    const moment = pause(400);
    const { right, solved, reply, motif_names: motifs = [] } = await this.#check(move);
    if (!solved) await moment;
    signal.throwIfAborted();
    if (right) this.moves = reply && !solved ? [...moves, reply] : moves;
    else this.#spoil();
    if (solved || !right) playSound(solved ? "end" : "wrong");
    if (solved) {
      if (!this.#isSpoilt) noteSuccess(this.#puzzle.fen);
      this.#isOver = true;
      const again = this.#isSpoilt ? say(" It will come back later.", "这道题以后会再出现。") : "";
      this.#judge(say(`Solved! ${motifs.join(", ")}`, `答对了！${motifs.join("、")} `) + again, "right");
      return void this.#onEnd();
    }
    this.#judge(
      right ? say("Good. Go on.", "好棋，请继续。") : say("Not that one. Try again.", "不是这步，再想想。"),
      right ? "right" : "blunder",
    );
    return this.#show(this.moves, true);
  }
}
