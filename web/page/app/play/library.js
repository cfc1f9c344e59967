// The saved games and the leaderboard.

import { html } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { table } from "../../common/table.js";
import { ask, hasServer } from "../engine.js";
import { tell } from "../notices.js";
import { isRefusal } from "../refusal.js";
import { addressOf, button, confirmed, faint, field, form, linkButton, redrawScreen, row } from "../widgets.js";
import { ratingText } from "./game-cards.js";
import { leaveSeat, tokenFor } from "./seats.js";

/** @typedef {import("../types.js").Heading & {saved: number, withdrawn: boolean}} SavedGame */

const GAMES_A_PAGE = 50;

/**
 * @param {SavedGame} game
 * @param {boolean} isHost
 */
async function deleteGame({ id, red, black }, isHost) {
  const strikesOut = html("input", { type: "checkbox" });
  const hasChangedRatings = red.rating !== undefined || black.rating !== undefined;
  const rating = isHost
    ? field(say("Take its rating back too", "同时撤销等级分的变化"), strikesOut)
    : faint(
        say(
          "The ratings stay as they are, and the serving computer keeps a copy.",
          "等级分不会因此改变，运行楚河的电脑上仍留有记录。",
        ),
      );
  const question = say("Delete this game for good?", "要永久删除这局棋吗？");
  if (
    !(await confirmed(
      question,
      say("Delete", "删除"),
      html("p", {}, `${red.name} – ${black.name}`),
      hasChangedRatings && rating,
    ))
  )
    return;
  const fields = isHost ? { id, strike_out: strikesOut.checked } : { id, token: tokenFor(id) };
  await ask("game/delete", fields).catch((error) => isRefusal(error, "not_found") || Promise.reject(error));
  leaveSeat(id);
  redrawScreen();
}

/**
 * @param {SavedGame[]} games
 * @param {boolean} isHost
 */
export function gamesTable(games, isHost) {
  const rows = games.map((game) => {
    const { id, red, black, result, reason, plies, saved, withdrawn } = game;
    const href = result === "*" ? addressOf("game", { id }) : addressOf("analysis", { game: id });
    return [
      html("a", { href }, `${red.name} – ${black.name}`),
      [
        reason ?? say("In progress", "进行中"),
        html("div", { class: "faint" }, ratingText(game)),
        withdrawn && html("div", { class: "mistake" }, say("Deleted by a player", "已被棋手删除")),
      ],
      new Date(1000 * saved).toLocaleDateString(document.documentElement.lang),
      Math.ceil(plies / 2),
      (isHost || tokenFor(id)) && button(say("Delete", "删除"), () => deleteGame(game, isHost)),
    ];
  });
  return table(
    [say("Red – Black", "红方 – 黑方"), say("Result", "结果"), say(">Date", ">日期"), say(">Moves", ">回合"), ""],
    rows,
  );
}

/** @type {import("../types.js").Screen} */
export async function savedGamesScreen(parameters, signal) {
  const skip = Number(parameters.get("skip"));
  const [{ games }, { host }] = await Promise.all([
    ask("game/list", { skip, count: GAMES_A_PAGE + 1 }, signal),
    ask("about", {}, signal),
  ]);
  const page = (/** @type {number} */ by, /** @type {string} */ text) =>
    linkButton(text, addressOf("games", { skip: String(skip + by) }));
  return html(
    "div",
    { class: "sheet wide" },
    html("h1", {}, say("Saved games", "我的棋谱")),
    games.length > 0
      ? gamesTable(games.slice(0, GAMES_A_PAGE), host)
      : faint(say("Every game that is played here is saved.", "在这里下的每一局棋都会自动保存。")),
    row(
      skip > 0 && page(-GAMES_A_PAGE, say("Newer", "上一页")),
      games.length > GAMES_A_PAGE && page(GAMES_A_PAGE, say("Older", "下一页")),
    ),
  );
}

function nameFreeing() {
  const name = html("input", { required: true });
  const free = async () => {
    const { freed } = await ask("name/free", { name: name.value });
    tell(
      freed ? say("The name is free.", "名字已释放。") : say("No browser has that name.", "没有浏览器占用这个名字。"),
    );
  };
  const help = say(
    "A name belongs to the browser that first used it. If its player changes browser, free it here; the rating stays.",
    "名字属于最先使用它的浏览器。棋手换了浏览器时，可以在这里释放名字，等级分不变。",
  );
  return html(
    "details",
    {},
    html("summary", {}, say("Free a name", "释放名字")),
    form(say("Free it", "释放"), free, faint(help), field(say("Name", "名字"), name)),
  );
}

/** @type {import("../types.js").Screen} */
export async function leaderboardScreen(_parameters, signal) {
  /** @type {[{players: {name: string, rating: number, wins: number, draws: number, losses: number}[]}, {host: boolean}]} */
  const [{ players }, { host }] = await Promise.all([ask("leaderboard", {}, signal), ask("about", {}, signal)]);
  const rows = players.map(({ name, rating, wins, draws, losses }, index) => [
    index + 1,
    name,
    html("b", {}, Math.round(rating)),
    `${wins} / ${draws} / ${losses}`,
  ]);
  return html(
    "div",
    { class: "sheet" },
    html("h1", {}, say("Leaderboard", "英雄榜")),
    rows.length > 0 &&
      table([">#", say("Name", "棋手"), say(">Rating", ">等级分"), say(">Won / drawn / lost", ">胜 / 和 / 负")], rows),
    faint(
      say(
        "A game counts if its players have names, it starts from the usual position, and it has no hint or take-back.",
        "棋手填了名字、从初始局面开始、没有提示和悔棋的对局才计分。",
      ),
    ),
    host && hasServer() && nameFreeing(),
  );
}
