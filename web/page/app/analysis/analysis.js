import { html, refill } from "../../common/dom.js";
import { keepPlace } from "../../common/history.js";
import { say } from "../../common/language.js";
import { turnAfter } from "../../common/pieces.js";
import { besideBoard, turnText } from "../board/layout.js";
import { MoveBoard } from "../board/move-board.js";
import { moveEntry } from "../board/move-entry.js";
import { Steps } from "../board/steps.js";
import { ask, Latest } from "../engine.js";
import { tell } from "../notices.js";
import { openPictureDialog } from "../pictures/save.js";
import { isRefusal } from "../refusal.js";
import { noteOpened } from "../study/shelf.js";
import { lineFrom } from "../study/tree.js";
import { addressOf, button, faint, isForControl, linkButton, row } from "../widgets.js";
import { studyAt } from "./address.js";
import { EnginePanel } from "./engine-panel.js";
import { MoveList } from "./move-list.js";
import { backToFileButton, openImported } from "./picker.js";
import { RulesPanel } from "./rules-panel.js";
import { Tabs } from "./tabs.js";
import { importButton, openExport, takePastesAndDrops } from "./transfer.js";

/** @typedef {import("../types.js").Position} Position */

/**
 * Players often go on past an ending by rule. There the position is taken by itself, without the moves that ended it.
 * @param {{fen: string, moves: string[], rules?: string}} game
 * @param {AbortSignal} signal
 * @returns {Promise<{position: Position, question: object, ending: string}>}
 */
async function positionToStudy(game, signal) {
  /** @type {Position} */
  const position = await ask("position", game, signal);
  const { number } = turnAfter(game.fen, Math.max(position.ply - 1, 0));
  const ending = say(
    `By the rules the game ended at move ${number}. ${position.reason}. You can go on analysing.`,
    `按棋规，棋局在第 ${number} 回合已经结束。${position.reason}。可以继续分析。`,
  );
  if (position.legal.length > 0) return { position, question: game, ending: position.played_on ? ending : "" };
  const question = { fen: position.fen, rules: game.rules, move_limit: 0 };
  const { legal } = await ask("position", question, signal);
  return { position: { ...position, legal }, question, ending: legal.length > 0 ? ending : "" };
}

/** The analysis board and its panels, which draw a study. */
class StudyView {
  #study;
  #board = new MoveBoard(({ move, san }) => this.#study.play([move], [san]));
  #list = new MoveList((node) => this.#study.goTo(node));
  #heading = html("div", { role: "status" });
  #name = html("input", {
    "aria-label": say("Name of the study", "研究的名称"),
    oninput: () => this.#study.rename(this.#name.value),
  });
  #comment = html("textarea", {
    rows: 1,
    "aria-label": say("Comment", "注释"),
    placeholder: say("Comment on this move", "给这步棋写注释"),
    oninput: () => this.#study.comment(this.#comment.value),
  });
  #undo = button(say("Undo", "撤销"), () => this.#study.undo());
  #redo = button(say("Redo", "重做"), () => this.#study.redo());
  #promote = button(say("Promote", "设为主线"), () => this.#study.promote());
  #delete = button(say("Delete from here", "删除此着及以后"), () => this.#deleteFromHere());
  /** The game that the engine was last asked about. */
  #asked = "";
  #request;
  #engine;
  #rules;
  #steps;
  #tabs;

  /**
   * @param {import("../study/study.js").Study} study
   * @param {AbortSignal} signal
   */
  constructor(study, signal) {
    this.#study = study;
    this.#request = new Latest(signal);
    this.#engine = new EnginePanel(this.#board, (moves, san) => study.play(moves, san), signal);
    this.#rules = new RulesPanel(study, signal);
    this.#tabs = new Tabs(study, this.#board, signal);
    this.#steps = new Steps(
      (by) => this.#step(by),
      () => study.changeLook({ flipped: !study.look.flipped }),
      signal,
    );
    takePastesAndDrops(openImported, signal);
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    study.addEventListener("change", () => this.#draw(), { signal });
    this.element = besideBoard(
      say("Analysis board", "分析棋盘"),
      [html("div", { class: "with-bar" }, this.#engine.bar, this.#board.element), this.#steps.element],
      [
        this.#heading,
        this.#engine.element,
        this.#list.element,
        this.#comment,
        row(this.#undo, this.#redo, this.#promote, this.#delete),
        this.#tabs.element,
        this.#rules.element,
        html(
          "div",
          { class: "panel files" },
          row(this.#name, linkButton(say("Studies", "我的研究"), addressOf("studies")), backToFileButton()),
          this.#fileButtons(),
        ),
        moveEntry(this.#board, signal),
      ],
    );
    this.#draw();
  }

  #fileButtons() {
    const withFen = (/** @type {(fen: string) => unknown} */ use) => async () =>
      use((await ask("position", this.#study.game)).fen);
    const link = () => location.href.replace(/study=\w+&?/, "").replace("&review=1", "");
    return html(
      "div",
      { class: "row file-buttons" },
      linkButton(say("New", "新建"), addressOf("analysis", { new: "1" })),
      importButton(openImported),
      button(
        say("Export", "导出"),
        withFen((fen) => openExport(this.#study, fen, link())),
      ),
      button(say("Picture", "图片"), () => openPictureDialog(this.#study)),
      button(
        say("Edit", "摆棋"),
        withFen((fen) => location.assign(addressOf("editor", { fen }))),
      ),
      button(
        say("Play on", "从此对弈"),
        withFen((fen) => location.assign(addressOf("play", { fen, rules: this.#study.rules ?? "" }))),
      ),
    );
  }

  #draw() {
    const study = this.#study;
    const { tree, node, game, look } = study;
    noteOpened(study);
    const review = study.reviewTurn === null ? "" : "1";
    const rules = game.rules ?? "";
    keepPlace(addressOf("analysis", { study: study.id, fen: game.fen, moves: game.moves.join(" "), rules, review }));
    this.#list.show(tree, node);
    this.#steps.show(tree.fen, node.ply, node.san + node.mark, node.label);
    if (this.#name.value !== study.name) this.#name.value = study.name;
    if (this.#comment.value !== node.comment) this.#comment.value = node.comment;
    this.#undo.disabled = !study.canUndo;
    this.#redo.disabled = !study.canRedo;
    this.#promote.disabled = lineFrom(tree.root).includes(node);
    this.#delete.disabled = !node.parent;
    this.#board.setFlipped(look.flipped);
    this.#engine.bar.classList.toggle("flipped", look.flipped);
    if (this.#asked !== JSON.stringify(game)) this.#follow(game);
    this.#tabs.draw();
    this.#rules.drawChoice();
    study.reword();
  }

  /**
   * The pieces move at once, so a game can be stepped through even while the engine is silent.
   * @param {{fen: string, moves: string[], rules?: string}} game
   */
  async #follow(game) {
    this.#asked = JSON.stringify(game);
    this.#board.preview(game);
    this.#engine.analyse(null);
    try {
      const { position, question, ending } = await positionToStudy(game, this.#request.next());
      this.#board.show(position);
      this.#rules.explain(position);
      const { opening } = position;
      refill(
        this.#heading,
        html("b", {}, turnText(position)),
        opening && html("span", { class: "faint" }, ` · ${opening.ecco} ${say(opening.en, opening.zh)}`),
        ending && faint(ending),
      );
      this.#engine.analyse({ position, question });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refill(
        this.#heading,
        error.message,
        " ",
        button(say("Try again", "重试"), () => this.#follow(game)),
      );
    }
  }

  #deleteFromHere() {
    this.#study.deleteFromHere();
    // It is no longer true once the user has done anything else.
    const dismiss = tell(say("Deleted. Undo brings it back.", "已删除，点“撤销”可以恢复。"));
    this.#study.addEventListener("change", dismiss, { once: true });
    this.#request.screen.addEventListener("abort", dismiss);
  }

  /** @param {number} by */
  #step(by) {
    const { node, tree } = this.#study;
    const target = by === -1 ? node.parent : by === 1 ? node.children[0] : by < 0 ? tree.root : lineFrom(node).at(-1);
    if (target) this.#study.goTo(target);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const key = event.key.toLowerCase();
    const isOwnField = event.target === this.#comment || event.target === this.#name;
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || (isForControl(event) && !isOwnField)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.#study.redo();
    else this.#study.undo();
  }
}

/** @type {import("../types.js").Screen} */
export async function analysisScreen(parameters, signal) {
  const study = await studyAt(parameters, signal);
  await study.reword();
  signal.throwIfAborted();
  if (parameters.has("side")) study.changeLook({ flipped: parameters.get("side") === "black" });
  if (parameters.has("review") && study.tree.root.children.length > 0) {
    study.changeLook({ tab: "review" });
    if (!study.view) study.runReview();
  }
  return new StudyView(study, signal).element;
}
