import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { follow, Latest } from "../api.js";
import { changeSettings, settings } from "../settings.js";
import { row, toggle } from "../widgets.js";

/** @typedef {{pv: string[], san: string[], words: string, points: number, wdl: Record<string, number>}} Line */

/** The engine's best lines as it thinks, with their arrows and the score bar. */
export class EnginePanel {
  #redShare = html("div");
  bar = html("div", { class: "score-bar" }, this.#redShare);
  #progress = html("span", { class: "faint" });
  #lines = html("div", { class: "engine-lines" });
  /** @type {import("../types.js").Position | null} */
  #position = null;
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
      if (this.#position) this.analyse(this.#position);
    });
    this.element = html(
      "div",
      { class: "card" },
      row(html("label", { class: "grow" }, onOrOff, say(" Engine", " 引擎分析")), this.#progress),
      this.#lines,
    );
  }

  /** @param {import("../types.js").Position} position */
  async analyse(position) {
    this.#position = position;
    const signal = this.#search.next();
    refill(this.#progress);
    refill(this.#lines).hidden = !settings.engine;
    this.bar.style.visibility = settings.engine ? "" : "hidden";
    this.#board.point([]);
    const { result } = position.played_on ?? position;
    if (result !== "*") this.#redShare.style.height = { "1-0": "100%", "0-1": "0" }[result] ?? "50%";
    if (!settings.engine || result !== "*") return;
    const request = { fen: position.start, moves: position.moves, lines: 3, time: 20_000 };
    await follow("/analysis", request, signal, (answer) => this.#show(answer));
  }

  /** @param {{depth: number, lines: Line[]}} analysis */
  #show({ depth, lines }) {
    if (lines.length === 0) return;
    const [red, draw, black] = ["red", "draw", "black"].map((result) => Math.round(100 * lines[0].wdl[result]));
    refill(
      this.#progress,
      say(`Red ${red}% · draw ${draw}% · Black ${black}% · `, `红胜 ${red}% · 和 ${draw}% · 黑胜 ${black}% · `),
      say(`depth ${depth}`, `深度 ${depth}`),
    );
    this.#redShare.style.height = `${lines[0].points}%`;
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
