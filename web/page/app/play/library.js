// The saved games and the leaderboard.

import { html } from "../../common/dom.js";
import { say, sideName } from "../../common/language.js";
import { table } from "../../common/table.js";
import { get } from "../api.js";
import { addressOf, faint, row } from "../widgets.js";

const GAMES_A_PAGE = 50;

/** @param {(import("../types.js").Heading & {saved: number})[]} games */
export function gamesTable(games) {
  const rows = games.map(({ id, red, black, result, reason, plies, saved }) => [
    html("span", { class: "faint" }, new Date(1000 * saved).toLocaleDateString(document.documentElement.lang)),
    red.name,
    black.name,
    Math.ceil(plies / 2),
    result === "*"
      ? html("a", { href: addressOf("game", { id }) }, say("In progress", "进行中"))
      : html("a", { href: addressOf("analysis", { game: id }), title: reason }, result),
  ]);
  return table([say("Date", "日期"), sideName(0), sideName(1), say("Moves", "回合"), say("Result", "结果")], rows);
}

/** @type {import("../types.js").Screen} */
export async function savedGamesScreen(parameters, signal) {
  const skip = Number(parameters.get("skip"));
  const { games } = await get("/games", { skip, count: GAMES_A_PAGE + 1 }, signal);
  const page = (/** @type {number} */ by, /** @type {string} */ text) =>
    html("a", { href: addressOf("games", { skip: String(skip + by) }) }, text);
  return html(
    "div",
    { class: "sheet" },
    html("h1", {}, say("Saved games", "我的棋谱")),
    games.length > 0
      ? gamesTable(games.slice(0, GAMES_A_PAGE))
      : faint(say("Every game that is played here is saved.", "在这里下的每一局棋都会自动保存。")),
    row(
      skip > 0 && page(-GAMES_A_PAGE, say("Newer", "上一页")),
      games.length > GAMES_A_PAGE && page(GAMES_A_PAGE, say("Older", "下一页")),
    ),
  );
}

/** @type {import("../types.js").Screen} */
export async function leaderboardScreen(_parameters, signal) {
  /** @type {{players: {name: string, rating: number, wins: number, draws: number, losses: number}[]}} */
  const { players } = await get("/leaderboard", {}, signal);
  const rows = players.map(({ name, rating, wins, draws, losses }, index) => [
    index + 1,
    name,
    html("b", {}, Math.round(rating)),
    wins,
    draws,
    losses,
  ]);
  return html(
    "div",
    { class: "sheet" },
    html("h1", {}, say("Leaderboard", "英雄榜")),
    rows.length > 0 &&
      table(
        ["", say("Name", "棋手"), say("Rating", "等级分"), say("Won", "胜"), say("Drawn", "和"), say("Lost", "负")],
        rows,
      ),
    faint(
      say(
        "A game counts if its players have names, it starts from the usual position, and it has no hint or take-back.",
        "棋手填了名字、从初始局面开始、没有提示和悔棋的对局才计分。",
      ),
    ),
  );
}
