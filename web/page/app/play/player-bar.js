import { html, refill } from "../../common/dom.js";

/** A player's name and clock. The clock only counts down from the server's last word; the server alone calls time. */
export class PlayerBar {
  element = html("div");
  #clock = html("span", { class: "clock", role: "timer" });
  /** @type {(() => number) | null} */
  #millisecondsLeft = null;

  /** @param {AbortSignal} screen */
  constructor(screen) {
    const timer = setInterval(() => this.#tick(), 100);
    screen.addEventListener("abort", () => clearInterval(timer));
  }

  /**
   * @param {import("../types.js").LiveGame} game
   * @param {import("../types.js").Side} side
   * @param {number} heardAt when the game came, by `performance.now`
   */
  show(game, side, heardAt) {
    const { name, milliseconds } = game[side];
    const isToMove = game.turn === side && game.result === "*";
    const runs = isToMove && game.clocks_run;
    this.#millisecondsLeft =
      milliseconds === null ? null : () => milliseconds - (runs ? performance.now() - heardAt : 0);
    this.element.className = `player ${side} ${isToMove ? "to-move" : ""}`;
    refill(this.element, html("span", { class: "grow" }, name), this.#clock);
    this.#tick();
  }

  #tick() {
    if (!this.#millisecondsLeft) return;
    const seconds = Math.ceil(Math.max(this.#millisecondsLeft(), 0) / 1000);
    this.#clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.#clock.classList.toggle("low", seconds <= 20);
  }
}
