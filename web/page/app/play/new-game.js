import { html } from "../../common/dom.js";
import { say, sideName } from "../../common/language.js";
import { rulesChoice } from "../analysis/rules-panel.js";
import { ask, hasServer } from "../engine.js";
import { changeSettings, settings } from "../settings.js";
import { randomId } from "../storage.js";
import { addressOf, choice, faint, field, form } from "../widgets.js";
import { gamesTable } from "./library.js";
import { hasSeats, ownerKey, takeSeat, tokenFor } from "./seats.js";

/** @param {string} value */
export function nameInput(value) {
  return html("input", {
    value,
    maxlength: 40,
    placeholder: say("For the leaderboard; optional", "用于英雄榜，可不填"),
  });
}

/** @param {AbortSignal} signal */
async function ownUnfinishedGames(signal) {
  const count = 200;
  /** @type {import("./library.js").SavedGame[]} */
  const own = [];
  for (let skip = 0, hasMore = hasSeats(); hasMore; skip += count) {
    /** @type {{games: typeof own}} */
    const { games } = await ask("game/list", { unfinished: 1, count, skip }, signal);
    own.push(...games.filter(({ id }) => tokenFor(id)));
    hasMore = games.length === count;
  }
  return own;
}

/** @type {import("../types.js").Screen} */
export async function newGameScreen(parameters, signal) {
  const fen = parameters.get("fen");
  /** @type {[{levels: {level: number, name: string}[], host: boolean} & import("../analysis/rules-panel.js").About, import("./library.js").SavedGame[], {turn: string} | null]} */
  const [{ levels, host, ...about }, unfinished, given] = await Promise.all([
    ask("about", {}, signal),
    ownUnfinishedGames(signal),
    fen ? ask("position", { fen }, signal) : null,
  ]);
  /** @type {import("../widgets.js").Options} */
  const opponents = [
    ["engine", say("The engine", "电脑")],
    ["local", say("Someone at this screen", "双人同屏")],
  ];
  if (hasServer()) opponents.push(["friend", say("A friend, by link", "邀请朋友联网对弈")]);
  const opponent = choice(opponents, "engine", (kind) => {
    levelField.hidden = kind !== "engine";
    otherField.hidden = kind !== "local";
  });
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
    given?.turn ?? settings.side,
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
  const rules = rulesChoice(about, parameters.get("rules") ?? settings.rules);
  const [name, otherName] = [nameInput(settings.name), nameInput("")];
  const levelField = field(say("Level", "级别"), level);
  const otherField = Object.assign(field(say("Their name", "对方名字"), otherName), { hidden: true });

  // However often this form is sent, it makes one game.
  const id = randomId(12);
  const start = async () => {
    const chosen = { level: level.value, clock: clock.value, rules: rules.value, name: name.value };
    const players = {
      side: side.value === "random" ? (Math.random() < 0.5 ? "red" : "black") : side.value,
      opponent: opponent.value,
      opponent_name: opponent.value === "local" ? otherName.value : "",
    };
    await ask("game/create", { ...chosen, ...players, fen, id, token: takeSeat(id), owner: ownerKey() }, signal);
    changeSettings(fen ? chosen : { ...chosen, side: side.value });
    location.assign(addressOf("game", { id }));
  };
  return html(
    "div",
    {},
    html(
      "div",
      { class: "sheet narrow" },
      html("h1", {}, say("New game", "新对局")),
      form(
        say("Start", "开始"),
        start,
        fen && faint(say("From the position that you chose.", "从所选的局面开始。")),
        field(say("Opponent", "对手"), opponent),
        levelField,
        field(say("You play", "我执"), side),
        field(say("Clock", "用时"), clock),
        field(say("Rules", "规则"), rules),
        field(say("Your name", "我的名字"), name),
        otherField,
      ),
    ),
    unfinished.length > 0 &&
      html(
        "div",
        { class: "sheet wide" },
        html("h2", {}, say("Unfinished games", "未完的对局")),
        gamesTable(unfinished, host),
      ),
  );
}
