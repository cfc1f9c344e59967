import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { MoveList } from "../analysis/move-list.js";
import { lineFrom, Tree } from "../analysis/tree.js";
import { ApiError, get, post } from "../api.js";
import { besideBoard, nameOfSide, turnText } from "../board/layout.js";
import { MoveBoard } from "../board/move-board.js";
import { playSound } from "../board/sound.js";
import { changeSettings, settings } from "../settings.js";
import { addressOf, button, copyable, faint, field, openDialog, row, tell } from "../widgets.js";
import { nameInput } from "./new-game.js";
import { PlayerBar } from "./player-bar.js";
import { tokenFor, tokenToJoin } from "./seats.js";
import { RightToWait } from "./waiting.js";

/** @typedef {import("../types.js").LiveGame} LiveGame */

/** A game in progress, for a player or a spectator. It shows only what the server has said. */
class GameTable {
  #board = new MoveBoard(({ move }) => this.#act("move", { move, ply: this.#game.plies }));
  #list = new MoveList((node) => this.#lookBack(node.ply));
  #status = html("div", { role: "status" });
  #actions = row();
  #lostContact = faint(say("The connection is lost; trying again…", "连接中断，正在重连…"));
  #heardAt = 0;
  #bars;
  #game;
  #signal;

  /**
   * @param {LiveGame} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.#game = game;
    this.#signal = signal;
    this.#bars = [new PlayerBar(signal), new PlayerBar(signal)];
    this.#board.flipped = String(game.seats) === "black";
    this.#lostContact.hidden = true;
    this.element = besideBoard(
      [this.#bars[0].element, this.#board.element, this.#bars[1].element],
      [this.#lostContact, this.#status, this.#actions, this.#list.element],
    );
    this.#take(game);
    this.#watch();
  }

  async #watch() {
    const { id } = this.#game;
    const right = new RightToWait(this.#signal);
    // After a break the game is fetched at once, since a restarted server may have set the clocks back.
    let isAfterBreak = false;
    while (!this.#signal.aborted) {
      const held = right.signal;
      /** @type {boolean} */
      const waits = !held.aborted && !isAfterBreak && !this.#game.save_error;
      try {
        const query = { token: tokenFor(id), ...(waits && { after: this.#game.version }) };
        const game = await get(`/games/${id}`, query, waits ? held : this.#signal);
        if (game.version > this.#game.version || game.save_error !== this.#game.save_error || isAfterBreak) {
          this.#take(game);
        }
        isAfterBreak = false;
        this.#lostContact.hidden = true;
      } catch (error) {
        if (waits && held.aborted) continue;
        isAfterBreak = true;
        this.#lostContact.hidden = error instanceof ApiError && error.status === 503;
      }
      if (!waits || isAfterBreak) await new Promise((resume) => setTimeout(resume, 700));
    }
  }

  /**
   * @param {string} action
   * @param {object} fields
   */
  async #act(action, fields = {}) {
    try {
      const game = await post(
        `/games/${this.#game.id}/${action}`,
        { token: tokenFor(this.#game.id), ...fields },
        this.#signal,
      );
      if (game.version > this.#game.version) this.#take(game);
    } catch (error) {
      this.#draw();
      throw error;
    }
  }

  /** @param {LiveGame} game */
  #take(game) {
    if (this.#game.result === "*" && game.result !== "*") playSound("end");
    [this.#game, this.#heardAt] = [game, performance.now()];
    this.#draw();
  }

  #draw() {
    const game = this.#game;
    this.#board.show(game, game.seats.includes(game.turn) && !game.waiting);
    this.#bars[0].show(game, this.#board.flipped ? "red" : "black", this.#heardAt);
    this.#bars[1].show(game, this.#board.flipped ? "black" : "red", this.#heardAt);
    this.#showMoves(game.plies);
    refill(this.#status, game.result === "*" ? this.#progress() : this.#gameOver());
    refill(this.#actions, this.#buttons());
  }

  /** @param {number} plies */
  #showMoves(plies) {
    const tree = new Tree({ fen: this.#game.start, moves: this.#game.moves, san: this.#game.san });
    this.#list.show(tree, lineFrom(tree.root)[plies]);
  }

  /** @param {number} plies */
  async #lookBack(plies) {
    const game = this.#game;
    if (plies === game.plies) return this.#draw();
    const position = await post("/position", { fen: game.start, moves: game.moves.slice(0, plies) }, this.#signal);
    if (game !== this.#game) return;
    this.#board.show(position, false);
    this.#showMoves(plies);
    refill(
      this.#actions,
      button(say("Back to the game", "回到当前局面"), () => this.#draw(), { class: "main" }),
    );
  }

  #progress() {
    const game = this.#game;
    const link = (/** @type {string} */ invitation) =>
      location.origin + "/" + addressOf("game", { id: game.id, invitation });
    const isOffered = game.draw_offer && game.seats.length > 0 && !game.seats.includes(game.draw_offer);
    const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
    return html(
      "div",
      { class: "card" },
      html(
        "p",
        {},
        html("b", {}, game.waiting ? say("Waiting for the opponent", "等待对手加入") : turnText(game)),
        game.seats.length === 0 && say(" · you are watching", " · 观战中"),
      ),
      game.save_error && html("p", { role: "alert" }, game.save_error),
      game.invitation && copyable(say("Invitation", "邀请链接"), link(game.invitation)),
      game.invitation &&
        isLocal &&
        faint(
          say(
            "This link works on this computer only. For others, start chuhe serve --host 0.0.0.0 and open it by this computer's network address.",
            "这个链接只能在本机打开。要让别人加入，请用 chuhe serve --host 0.0.0.0 启动，并用本机的网络地址打开页面。",
          ),
        ),
      game.network && copyable(say("To watch", "观战链接"), link("")),
      game.draw_offer &&
        row(
          say(`${nameOfSide(game.draw_offer)} offers a draw`, `${nameOfSide(game.draw_offer)}提和`),
          isOffered && [
            button(say("Accept", "同意"), () => this.#act("draw")),
            button(say("Decline", "拒绝"), () => this.#act("draw", { decline: true })),
          ],
        ),
    );
  }

  #gameOver() {
    const { id, reason } = this.#game;
    const review = addressOf("analysis", { game: id, review: "1", side: this.#board.flipped ? "black" : "" });
    return html(
      "div",
      { class: "card game-over" },
      html("h2", {}, reason),
      row(
        button(say("Review the game", "复盘"), () => location.assign(review), { class: "main" }),
        button(say("New game", "再来一局"), () => location.assign(addressOf("play"))),
      ),
    );
  }

  #buttons() {
    const game = this.#game;
    const flip = button(say("Flip", "翻转"), () => {
      this.#board.flip();
      this.#draw();
    });
    if (game.seats.length === 0 || game.result !== "*") return [flip];
    return [
      !game.network && button(say("Hint", "提示"), () => this.#hint(), { disabled: !game.seats.includes(game.turn) }),
      !game.network && button(say("Take back", "悔棋"), () => this.#act("undo"), { disabled: game.plies === 0 }),
      button(say("Offer a draw", "提和"), () => this.#offerDraw(), { disabled: game.waiting }),
      button(say("Resign", "认输"), () => this.#confirmResignation()),
      flip,
    ];
  }

  async #hint() {
    const { move, ply } = await post(`/games/${this.#game.id}/hint`, { token: tokenFor(this.#game.id) }, this.#signal);
    if (ply === this.#game.plies) this.#board.point([{ move, kind: "good" }]);
  }

  async #offerDraw() {
    await this.#act("draw");
    if (this.#game.result === "*" && !this.#game.draw_offer) tell(say("The draw is declined", "对方不同意和棋"));
  }

  #confirmResignation() {
    const resign = () => {
      dialog.close();
      this.#act("resign");
    };
    const dialog = openDialog(
      say("Resign this game?", "确定认输吗？"),
      row(
        button(say("Play on", "继续下"), () => dialog.close()),
        button(say("Resign", "认输"), resign, { class: "main" }),
      ),
    );
  }
}

/**
 * The seat is taken only on a click, so that a link preview cannot use the invitation up.
 * @param {LiveGame} game
 * @param {string} invitation
 */
function joinForm({ id }, invitation) {
  const name = nameInput(settings.name);
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    changeSettings({ name: name.value });
    await post(`/games/${id}/join`, { invitation, name: name.value, token: tokenToJoin(id) });
    location.replace(addressOf("game", { id }));
  };
  return html(
    "form",
    { class: "sheet narrow", onsubmit },
    html("h1", {}, say("You are invited to a game", "朋友邀请你下一局棋")),
    field(say("Your name", "我的名字"), name),
    html("button", { class: "main" }, say("Join", "加入")),
  );
}

/** @type {import("../types.js").Screen} */
export async function gameScreen(parameters, signal) {
  const id = parameters.get("id") ?? "";
  if (!/^\w+$/.test(id)) throw new ApiError(say("The link is incomplete.", "链接不完整。"), 404);
  /** @type {LiveGame} */
  const game = await get(`/games/${id}`, { token: tokenFor(id) }, signal);
  const invitation = parameters.get("invitation");
  return invitation && game.waiting && game.seats.length === 0
    ? joinForm(game, invitation)
    : new GameTable(game, signal).element;
}
