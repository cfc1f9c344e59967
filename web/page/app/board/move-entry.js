// Playing without a pointer: a move that is typed or spoken, and the position read out.

import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { ask, Latest } from "../engine.js";
import { settings } from "../settings.js";
import { button, isShortcut, row } from "../widgets.js";
import { answerHeard, movesHeard } from "./heard-moves.js";
import { canListen, listen } from "./listener.js";
import { speak } from "./sound.js";
import { sayable } from "./words.js";

class MoveEntry {
  #status = html("div", { role: "status" });
  #typed = html("input", {
    "aria-label": say("Type a move", "输入着法"),
    placeholder: say("Type a move: C2.5", "输入着法：炮二平五"),
    autocomplete: "off",
  });
  #microphone = button(say("Listen", "语音走棋"), () => this.#toggleListening(), { "aria-pressed": "false" });
  /** @type {{fen: string, move: string} | null} what a yes would play */
  #offered = null;
  #board;
  #listening;

  /**
   * @param {import("./move-board.js").MoveBoard} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#board = board;
    this.#listening = new Latest(signal);
    const mayListen = settings.listening && canListen();
    const describe = () => this.#tell(board.description());
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      return this.#playTyped(signal);
    };
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (isShortcut(event, "v") && mayListen) this.#toggleListening();
      if (isShortcut(event, "p")) describe();
      if (!isShortcut(event, "m")) return;
      event.preventDefault();
      this.#typed.focus();
    };
    document.addEventListener("keydown", onKey, { signal });
    this.element = html(
      "form",
      { onsubmit },
      row(this.#typed, button(say("Position in words", "读出局面"), describe), mayListen && this.#microphone),
      this.#status,
    );
  }

  /**
   * @param {string} text
   * @param {HTMLElement[]} choices
   */
  #tell(text, choices = []) {
    refill(this.#status, text && html("p", {}, text), choices.length > 0 && row(choices));
    if (text) speak(text);
  }

  /**
   * @param {string} fen of the position that the move was meant for
   * @param {string} move
   */
  #play(fen, move) {
    const legal = this.#board.legal.find((each) => each.move === move);
    this.#offered = null;
    if (!legal || this.#board.position?.fen !== fen)
      return this.#tell(say("You cannot move just now.", "现在不能走棋。"));
    this.#tell("");
    return this.#board.play(legal);
  }

  /** @param {AbortSignal} signal */
  async #playTyped(signal) {
    const fen = this.#board.position?.fen ?? "";
    if (!fen || !this.#typed.value.trim()) return;
    const { moves } = await ask("position", { fen, moves: this.#typed.value }, signal);
    this.#typed.value = "";
    await this.#play(fen, moves[0]);
  }

  #toggleListening() {
    const signal = this.#listening.next();
    const isOn = this.#microphone.getAttribute("aria-pressed") !== "true";
    this.#microphone.setAttribute("aria-pressed", String(isOn));
    this.#tell(isOn ? say("Listening.", "请说出着法。") : "");
    const onFault = (/** @type {string} */ message) => {
      this.#toggleListening();
      this.#tell(message);
    };
    if (isOn) listen((guesses) => this.#hear(guesses, signal), onFault, signal);
  }

  /**
   * @param {{transcript: string, confidence: number}[]} guesses
   * @param {AbortSignal} signal
   */
  async #hear(guesses, signal) {
    const { transcript } = guesses[0];
    const [offered, answer] = [this.#offered, answerHeard(transcript)];
    this.#offered = null;
    if (offered && answer !== null)
      return answer ? this.#play(offered.fen, offered.move) : this.#tell(say("Say it again.", "请再说一遍。"));
    const { position, legal } = this.#board;
    if (!position || legal.length === 0) return undefined;
    const { fen } = position;
    const inChinese = await ask("position", { fen, move_limit: 0, notation: "chinese" }, signal);
    const { moves, isSure } = movesHeard(guesses, inChinese.legal);
    if (isSure) return this.#play(fen, moves[0]);
    const meant = legal.filter(({ move }) => moves.includes(move));
    const names = meant.map(({ san }) => sayable(san)).join(say(", or ", "，还是"));
    if (meant.length === 1) this.#offered = { fen, move: meant[0].move };
    return this.#tell(
      meant.length === 0
        ? say(`“${transcript}” is no legal move. Say it again.`, `“${transcript}”不是合法的着法，请再说一遍。`)
        : meant.length === 1
          ? say(`Did you mean ${names}? Say yes or no.`, `是${names}吗？请说“对”或“不对”。`)
          : say(`Did you mean ${names}? Say it again.`, `是${names}？请再说一遍。`),
      meant.map(({ move, san }) => button(san, () => this.#play(fen, move))),
    );
  }
}

/**
 * @param {import("./move-board.js").MoveBoard} board
 * @param {AbortSignal} signal
 */
export function moveEntry(board, signal) {
  return new MoveEntry(board, signal).element;
}
