import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { ask, Latest } from "../engine.js";
import { changeSettings, settings } from "../settings.js";
import { faint, row, toggle } from "../widgets.js";

/** @typedef {{pv: string[], san: string[], words: string, points: number, wdl: Record<string, number>}} Line */

/** @typedef {{position: import("../types.js").Position, question: object}} Subject `question` names it to the engine */

/** The engine's best lines as it thinks, with their arrows and the score bar. */
export class EnginePanel {
  #redShare = html("div");
  bar = html("div", { class: "score-bar" }, this.#redShare);
  #progress = html("span", { class: "faint" });
  #lines = html("div", { class: "engine-lines" });
  /** @type {Subject | null} */
  #subject = null;
  #search;
  #board;
  #playLine;

  /**
   * @param {import("../board/move-board.js").MoveBoard} board
   * @param {(moves: string[], san: string[]) => unknown} playLine
   * @param {AbortSignal} screen
   */
  constructor(board, playLine, screen) {
    this.#board = board;
    this.#playLine = playLine;
    this.#search = new Latest(screen);
    const onOrOff = toggle(settings.engine, (engine) => {
      changeSettings({ engine });
      this.analyse(this.#subject);
    });
    this.element = html(
      "div",
      { class: "card" },
      row(html("label", { class: "grow" }, onOrOff, say(" Engine", " 引擎分析")), this.#progress),
      this.#lines,
    );
  }

  /** @param {Subject | null} subject */
  async analyse(subject) {
    this.#subject = subject;
    const signal = this.#search.next();
    refill(this.#progress);
    refill(this.#lines).hidden = !settings.engine;
    this.bar.style.visibility = settings.engine ? "" : "hidden";
    this.#board.point([]);
    if (!subject) return;
    const { position, question } = subject;
    if (position.legal.length === 0) {
      this.#redShare.style.flexBasis = { "1-0": "100%", "0-1": "0" }[(position.played_on ?? position).result] ?? "50%";
    } else if (settings.engine) {
      const waiting = faint(say("Thinking…", "正在计算…"));
      refill(this.#lines, waiting);
      await ask(
        "analysis",
        { ...question, lines: 3, time: 20_000 },
        signal,
        (answer) => signal.aborted || this.#show(answer),
      ).finally(() => waiting.remove());
    }
  }

  /** @param {{depth: number, lines: Line[]}} analysis */
  #show({ depth, lines }) {
    if (lines.length === 0) return;
    this.#lines.querySelector("p")?.remove();
    const [red, draw, black] = ["red", "draw", "black"].map((result) => Math.round(100 * lines[0].wdl[result]));
    refill(
      this.#progress,
      say(`Red ${red}% · draw ${draw}% · Black ${black}% · `, `红胜 ${red}% · 和 ${draw}% · 黑胜 ${black}% · `),
      say(`depth ${depth}`, `深度 ${depth}`),
    );
    this.#redShare.style.flexBasis = `${lines[0].points}%`;
    // The buttons stay while their lines change, or one could vanish between a press and its release.
    for (const [index, { pv, san, words }] of lines.entries()) {
      const shown =
        this.#lines.getElementsByTagName("button")[index] ?? this.#lines.appendChild(html("button", { class: "move" }));
      refill(shown, html("b", {}, words), " ", san.slice(0, 10).join(" ")).onclick = () =>
        this.#playLine(pv.slice(0, 1), san);
    }
    const close = lines.filter(({ points }) => Math.abs(points - lines[0].points) <= 5);
    this.#board.point(close.map(({ pv }, index) => ({ move: pv[0], kind: index === 0 ? "good" : "other" })).reverse());
  }
}
