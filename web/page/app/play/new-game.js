import { html } from "../../common/dom.js";
import { say, sideName } from "../../common/language.js";
import { get, post } from "../api.js";
import { changeSettings, settings } from "../settings.js";
import { addressOf, choice, faint, field } from "../widgets.js";
import { keepSeat, tokenFor } from "./seats.js";
import { gamesTable } from "./library.js";

/** @param {string} value */
export function nameInput(value) {
  return html("input", {
    value,
    maxlength: 40,
    placeholder: say("For the leaderboard; optional", "用于英雄榜，可不填"),
  });
}

/** @type {import("../types.js").Screen} */
export async function newGameScreen(parameters, signal) {
  /** @type {[{levels: {level: number, name: string}[]}, {games: (import("../types.js").Heading & {saved: number})[]}]} */
  const [{ levels }, { games }] = await Promise.all([get("", {}, signal), get("/games", {}, signal)]);
  const fen = parameters.get("fen");
  const opponent = choice(
    [
      ["engine", say("The engine", "电脑")],
      ["local", say("Someone at this screen", "双人同屏")],
      ["friend", say("A friend, by link", "邀请朋友联网对弈")],
    ],
    "engine",
    (kind) => {
      levelField.hidden = kind !== "engine";
      otherField.hidden = kind !== "local";
    },
  );
  const level = choice(
    levels.map((each) => [String(each.level), each.name]),
    settings.level,
  );
  const side = choice(
    [
      ["red", sideName(0)],
      ["black", sideName(1)],
      ["random", say("Either", "随机")],
    ],
    settings.side,
  );
  const timed = [
    [60, 1],
    [180, 2],
    [300, 3],
    [600, 5],
    [1200, 10],
    [3600, 30],
  ].map(
    ([seconds, added]) =>
      /** @type {[string, string]} */ ([
        `${seconds}+${added}`,
        say(`${seconds / 60} min + ${added} s`, `${seconds / 60} 分钟，每步加 ${added} 秒`),
      ]),
  );
  const clock = choice([["", say("None", "不计时")], ...timed], settings.clock);
  const [name, otherName] = [nameInput(settings.name), nameInput("")];
  const levelField = field(say("Level", "级别"), level);
  const otherField = Object.assign(field(say("Their name", "对方名字"), otherName), { hidden: true });

  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const chosen = { level: level.value, side: side.value, clock: clock.value, name: name.value };
    changeSettings(chosen);
    if (chosen.side === "random") chosen.side = Math.random() < 0.5 ? "red" : "black";
    const game = await post("/games", {
      ...chosen,
      fen,
      opponent: opponent.value,
      opponent_name: opponent.value === "local" ? otherName.value : "",
    });
    keepSeat(game);
    location.assign(addressOf("game", { id: game.id }));
  };
  const unfinished = games.filter(({ id, result }) => result === "*" && tokenFor(id));
  return html(
    "div",
    {},
    html(
      "form",
      { class: "sheet narrow", onsubmit },
      html("h1", {}, say("New game", "新对局")),
      fen && faint(say("From the position that you chose.", "从所选的局面开始。")),
      field(say("Opponent", "对手"), opponent),
      levelField,
      field(say("You play", "我执"), side),
      field(say("Clock", "用时"), clock),
      field(say("Your name", "我的名字"), name),
      otherField,
      html("button", { class: "main" }, say("Start", "开始")),
    ),
    unfinished.length > 0 &&
      html("div", { class: "sheet" }, html("h2", {}, say("Unfinished games", "未完的对局")), gamesTable(unfinished)),
  );
}
