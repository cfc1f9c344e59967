import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { turnAfter } from "../../common/pieces.js";
import { button, isShortcut } from "../widgets.js";

/** The strip under a board: the current move, between the buttons that step through the game. It takes their keys too. */
export class Steps {
  #current = html("b");

  /**
   * @param {(by: number) => unknown} step by 1 or by Infinity, either way
   * @param {() => unknown} flip
   * @param {AbortSignal} signal
   */
  constructor(step, flip, signal) {
    /** @type {[key: string, sign: string, name: string, act: () => unknown][]} */
    const controls = [
      ["Home", "«", say("Start", "回到开始"), () => step(-Infinity)],
      ["ArrowLeft", "‹", say("Back", "上一步"), () => step(-1)],
      ["ArrowRight", "›", say("Forward", "下一步"), () => step(1)],
      ["End", "»", say("End", "跳到最后"), () => step(Infinity)],
      ["f", "⇅", say("Flip", "翻转"), flip],
    ];
    const buttons = controls.map(([, sign, name, act]) => button(sign, act, { "aria-label": name, title: name }));
    this.element = html("div", { class: "steps" }, buttons.slice(0, 2), this.#current, buttons.slice(2));
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const control = controls.find(([key]) => isShortcut(event, key));
      if (!control) return;
      event.preventDefault();
      control[3]();
    };
    document.addEventListener("keydown", onKey, { signal });
  }

  /**
   * @param {string} start
   * @param {number} plies
   * @param {string} san of the last of them
   */
  show(start, plies, san, label = "") {
    const { side, number } = turnAfter(start, plies - 1);
    refill(this.#current, plies === 0 ? "–" : `${number}${side === 0 ? "." : "…"} ${san}`).className = label;
  }
}
