import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { get, importItems, Latest, post } from "../api.js";
import { besideBoard, turnText } from "../board/layout.js";
import { MoveBoard } from "../board/move-board.js";
import { store, stored } from "../storage.js";
import { addressOf, button, isForControl, row, tell } from "../widgets.js";
import { EnginePanel } from "./engine-panel.js";
import { bookLookup, solverLookup, tablebaseLookup } from "./knowledge.js";
import { MoveList } from "./move-list.js";
import { ReviewPanel } from "./review-panel.js";
import { chooseItem, openExport, openImport, takePastesAndDrops } from "./transfer.js";
import { childOf, cutOff, lineFrom, makeMainLine, pathTo, Tree } from "./tree.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */
/** @typedef {import("../types.js").Item} Item */
/** @typedef {import("../types.js").Position} Position */

const LOOKUPS = { book: bookLookup, tablebase: tablebaseLookup, solver: solverLookup };

/** @type {{tab: keyof LOOKUPS | "review", flipped: boolean}} as the user left them, while the page is open */
const view = { tab: "book", flipped: false };

/** The analysis board: a tree, the place in it, and the panels that follow that place. */
class Study {
  #board = new MoveBoard(({ move, san }) => this.#playLine([move], [san]));
  #list = new MoveList((node) => this.goTo(node));
  #review = new ReviewPanel(this, this.#board);
  #heading = html("div", { role: "status" });
  #tabs = html("div", { class: "tabs" });
  #tabContent = html("div", { class: "scrolls" });
  #comment = html("textarea", {
    rows: 1,
    "aria-label": say("Comment", "注释"),
    placeholder: say("Comment on this move", "给这步棋写注释"),
    oninput: () => this.#keepComment(),
  });
  #fen = "";
  /** @type {TreeNode | null} what the board and the panels show, which lags behind `node` while the server answers */
  #shown = null;
  /** A tree that came from a link replaces the stored one only once the user has changed it. */
  #isUsersOwn;
  #wasKept = true;
  #engine;
  #request;
  #lookup;

  /**
   * @param {Item} item
   * @param {boolean} isUsersOwn
   * @param {AbortSignal} signal
   */
  constructor(item, isUsersOwn, signal) {
    this.#isUsersOwn = isUsersOwn;
    this.tree = new Tree(item);
    this.node = this.tree.root;
    this.signal = signal;
    this.#request = new Latest(signal);
    this.#lookup = new Latest(signal);
    this.#engine = new EnginePanel(this.#board, (moves, san) => this.#playLine(moves, san), signal);
    takePastesAndDrops((imported) => this.#receive(imported), signal);
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  element() {
    const step = (/** @type {string} */ sign, /** @type {string} */ name, /** @type {string} */ key) =>
      button(sign, () => this.#step(key), { "aria-label": name, title: name });
    const steps = row(
      step("«", say("Start", "开始"), "Home"),
      step("‹", say("Back", "上一步"), "ArrowLeft"),
      step("›", say("Forward", "下一步"), "ArrowRight"),
      step("»", say("End", "最后"), "End"),
      button(say("Flip", "翻转"), () => this.flip()),
    );
    const files = row(
      button(say("New", "新建"), () => this.#startAfresh()),
      button(say("Import", "导入"), () => openImport((imported) => this.#receive(imported))),
      button(say("Export", "导出"), () => openExport(this.tree.toItem(), this.#fen, location.href)),
      button(say("Edit", "摆棋"), () => location.assign(addressOf("editor", { fen: this.#fen }))),
      button(say("Play on", "从此对弈"), () => location.assign(addressOf("play", { fen: this.#fen }))),
    );
    const edits = row(
      html("div", { class: "grow" }, this.#comment),
      button(say("Promote", "设为主线"), () => this.#edit(makeMainLine, this.node)),
      button(say("Delete", "删除"), () => this.#edit(cutOff, this.node.parent ?? this.node)),
    );
    return besideBoard(
      [html("div", { class: "with-bar" }, this.#engine.bar, this.#board.element), steps],
      [
        files,
        this.#heading,
        this.#engine.element,
        this.#list.element,
        edits,
        html("div", { class: "card" }, this.#tabs, this.#tabContent),
      ],
    );
  }

  flip() {
    this.#board.flip();
    view.flipped = this.#board.flipped;
    this.#engine.bar.classList.toggle("flipped", this.#board.flipped);
  }

  startReview() {
    this.#showTab("review");
    this.#review.run();
  }

  /**
   * Takes another form of the same game, and stays at the same moves if it still has them.
   * @param {Item} item
   */
  rewrite(item) {
    const { moves } = this.#game();
    this.tree = new Tree(item);
    this.goTo(this.tree.nodeAfter(moves) ?? this.tree.root);
  }

  /** @param {TreeNode} node */
  async goTo(node) {
    this.node = node;
    this.#list.show(this.tree, node);
    this.#comment.value = node.comment;
    /** @type {Position} */
    const position = await post("/position", this.#game(), this.#request.next());
    this.#fen = position.fen;
    this.#board.show(position);
    const about = [position.opening && say(position.opening.en, position.opening.zh), this.tree.title];
    refill(
      this.#heading,
      html("b", {}, turnText(position)),
      html(
        "span",
        { class: "faint" },
        about.filter(Boolean).map((part) => ` · ${part}`),
      ),
    );
    history.replaceState(null, "", addressOf("analysis", { fen: position.start, moves: position.moves.join(" ") }));
    this.#shown = node;
    if (this.#isUsersOwn) this.#keep();
    this.#engine.analyse(position);
    this.#showTab(view.tab);
  }

  #game() {
    return { fen: this.tree.fen, moves: pathTo(this.node).map(({ move }) => move) };
  }

  /** @type {import("./knowledge.js").PlayLine} */
  #playLine(moves, san) {
    if (this.#shown !== this.node) return;
    this.#isUsersOwn = true;
    this.goTo(moves.reduce((node, move, index) => childOf(node, move, san[index]), this.node));
  }

  /**
   * @param {(node: TreeNode) => void} change
   * @param {TreeNode} next
   */
  #edit(change, next) {
    change(this.node);
    this.#isUsersOwn = true;
    this.goTo(next);
  }

  #keepComment() {
    this.node.comment = this.#comment.value;
    this.#list.show(this.tree, this.node);
    this.#keep();
  }

  #keep() {
    const isKept = store("study", this.tree.toItem()) && store("place", this.#game().moves);
    if (!isKept && this.#wasKept) {
      tell(
        say(
          "The browser cannot keep this study. Export it before you leave.",
          "浏览器存不下这份棋谱，离开前请先导出。",
        ),
      );
    }
    this.#wasKept = isKept;
  }

  async #startAfresh() {
    const question = say("Clear these moves and comments?", "要清除现有的着法和注释吗？");
    if (this.tree.root.children.length === 0 || confirm(question))
      this.#open({ fen: (await get("/position")).fen, moves: [] });
  }

  /** @param {import("../types.js").Imported} imported */
  #receive(imported) {
    chooseItem(imported, (item) => this.#open(item));
  }

  /** @param {Item} item */
  #open(item) {
    this.tree = new Tree(item);
    this.#isUsersOwn = true;
    if (item.moves.length > 0) view.tab = "review";
    this.goTo(this.tree.root);
  }

  /** @param {keyof LOOKUPS | "review"} tab */
  async #showTab(tab) {
    view.tab = tab;
    /** @type {[typeof tab, string][]} */
    const tabs = [
      ["book", say("Openings", "开局库")],
      ["review", say("Review", "复盘")],
      ["solver", say("Mate", "解杀")],
      ["tablebase", say("Endings", "残局库")],
    ];
    if (!this.#tabs.hasChildNodes())
      refill(
        this.#tabs,
        tabs.map(([each, name]) => button(name, () => this.#showTab(each))),
      );
    for (const [index, [each]] of tabs.entries())
      this.#tabs.children[index].setAttribute("aria-pressed", String(each === tab));
    const signal = this.#lookup.next();
    this.#tabContent.inert = true;
    const content =
      tab === "review"
        ? this.#review.show()
        : await LOOKUPS[tab](this.#game(), (moves, san) => this.#playLine(moves, san), signal);
    if (!signal.aborted) refill(this.#tabContent, content).inert = false;
  }

  /** @param {string} key */
  #step(key) {
    const { node } = this;
    const target = {
      Home: this.tree.root,
      ArrowLeft: node.parent,
      ArrowRight: node.children[0],
      End: lineFrom(node).at(-1),
    }[key];
    if (target && target !== node) this.goTo(target);
    return Boolean(target);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (isForControl(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "f") this.flip();
    if (this.#step(event.key)) event.preventDefault();
  }
}

/**
 * The server gives the title, and names the moves in the notation that is now chosen.
 * @param {Item} item
 */
async function named(item) {
  const [read] = (await importItems(JSON.stringify(item))).items;
  return read.status === "refused" ? null : read;
}

/**
 * An address names a saved game, or a position and the moves to it. The tree that was being studied comes back with it,
 * if those moves are in it.
 * @type {import("../types.js").Screen}
 */
export async function analysisScreen(parameters, signal) {
  const id = parameters.get("game");
  /** @type {import("../types.js").LiveGame} */
  const asked = id
    ? await get(`/games/${encodeURIComponent(id)}`, {}, signal)
    : await post("/position", { fen: parameters.get("fen"), moves: parameters.get("moves") }, signal);
  const kept = id ? null : stored("study", /** @type {Item | null} */ (null));
  const isBare = !parameters.has("fen") && asked.moves.length === 0;
  const place = kept && isBare ? stored("place", asked.moves) : asked.moves;
  const own = kept && (isBare || (kept.fen === asked.start && new Tree(kept).nodeAfter(place))) && (await named(kept));
  const linked = { fen: asked.start, moves: asked.moves, san: asked.san };
  const saved =
    id && (await named({ ...linked, tags: { Red: asked.red.name, Black: asked.black.name }, result: asked.result }));
  const study = new Study(own || saved || linked, Boolean(own), signal);
  if (parameters.has("side") ? parameters.get("side") === "black" : view.flipped) study.flip();
  await study.goTo(study.tree.nodeAfter(place) ?? study.tree.root);
  if (parameters.has("review") && asked.moves.length > 0) study.startReview();
  return study.element();
}
