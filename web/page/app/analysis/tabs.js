import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { hasServer, Latest } from "../engine.js";
import { Explorer } from "../library/explorer.js";
import { isRefusal } from "../refusal.js";
import { button, faint } from "../widgets.js";
import { bookLookup, tablebaseLookup } from "./knowledge.js";
import { ReviewPanel } from "./review-panel.js";
import { SolverPanel } from "./solver-panel.js";

/** The book, the library, the review, the solver and the tablebases, one at a time. */
export class Tabs {
  #content = html("div", { class: "scrolls", tabindex: 0 });
  /** What the content was last looked up for. */
  #asked = "";
  #study;
  #board;
  #buttons;
  #lookup;
  #explorer;
  #review;
  #solver;

  /**
   * @param {import("../study/study.js").Study} study
   * @param {import("../board/move-board.js").MoveBoard} board
   * @param {AbortSignal} signal
   */
  constructor(study, board, signal) {
    this.#study = study;
    this.#board = board;
    this.#lookup = new Latest(signal);
    this.#explorer = new Explorer(study, signal);
    this.#review = new ReviewPanel(study, board, signal);
    this.#solver = new SolverPanel(study, signal);
    const names = {
      book: say("Openings", "开局库"),
      library: say("Library", "棋谱库"),
      review: say("Review", "复盘"),
      solver: say("Mate", "求解杀局"),
      ...(hasServer() && { tablebase: say("Endings", "残局库") }),
    };
    const choose = (/** @type {string} */ tab) => {
      this.#asked = "";
      study.changeLook({ tab });
      // On a phone, the review's place is under the board.
      bar.scrollIntoView({ block: "nearest" });
    };
    this.#buttons = Object.entries(names).map(([tab, name]) => button(name, () => choose(tab), { value: tab }));
    const bar = html("div", { class: "tabs" }, this.#buttons);
    this.element = html("div", { class: "card" }, bar, this.#content);
  }

  async draw() {
    const { game, look } = this.#study;
    for (const each of this.#buttons) each.setAttribute("aria-pressed", String(each.value === look.tab));
    this.#content.classList.toggle("whole", look.tab === "review" || look.tab === "library");
    this.element.classList.toggle("reviewing", look.tab === "review");
    if (look.tab !== "review") this.#board.explain(null);
    const panel = { library: this.#explorer, review: this.#review, solver: this.#solver }[look.tab]?.draw();
    const question = JSON.stringify([look.tab, panel ? null : game]);
    if (question === this.#asked) return;
    this.#asked = question;
    const signal = this.#lookup.next();
    // Its moves are those of the last position.
    this.#content.inert = true;
    const lookup = look.tab === "tablebase" && hasServer() ? tablebaseLookup : bookLookup;
    const content =
      panel ??
      (await lookup(game, (moves, san) => this.#study.play(moves, san), signal).catch((error) =>
        isRefusal(error) ? faint(error.message) : Promise.reject(error),
      ));
    if (!signal.aborted) refill(this.#content, content).inert = false;
  }
}
