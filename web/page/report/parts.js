// What more than one view of the report uses.

import { Board, characterFaces } from "../common/board.js";
import { html, refill } from "../common/dom.js";
import { keepPlace } from "../common/history.js";
import { say, sideName } from "../common/language.js";
import { turnAfter } from "../common/pieces.js";
import { matcherFor } from "../common/search.js";
import { table } from "../common/table.js";

/** @typedef {import("../common/dom.js").Child} Cell */

/** @type {import("./types.js").Report} */
export const report = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const newBoard = () => new Board(characterFaces(report.traditional));
export const wordsOf = (/** @type {string} */ text) => (text ? text.split(" ") : []);
export const percent = (/** @type {number | null} */ value) => (value === null ? "–" : `${value.toFixed(1)}%`);
export const resultsOf = (/** @type {import("./types.js").Share} */ share) =>
  `${share.wins} / ${share.draws} / ${share.losses}`;

/**
 * @param {import("./types.js").Game} game
 * @param {number} side
 */
export const playerName = (game, side) => game.players[side] || sideName(side);

/**
 * What must be said wherever a game is named.
 * @param {import("./types.js").Game} game
 */
export function caveatsOf({ isPartlyRead, copies }) {
  return [
    isPartlyRead && say("only partly read", "棋谱只读入了一部分"),
    copies > 1 && say(`saved ${copies} times, counted once`, `保存了 ${copies} 次，只计一次`),
  ].filter(Boolean);
}

/** @param {string} result */
export function resultName(result) {
  if (result === "1-0") return say("Red wins", "红胜");
  if (result === "0-1") return say("Black wins", "黑胜");
  return result === "*" ? say("No result", "结果未知") : say("Draw", "和棋");
}

/**
 * "12. 炮二平五" or "12… 马８进７".
 * @param {import("./types.js").Game} game
 * @param {number} ply
 */
export function numberedMove(game, ply) {
  const { side, number } = turnAfter(game.fen, ply);
  return `${number}${side === 0 ? "." : "…"} ${wordsOf(game.line.text)[ply]}`;
}

/** @param {string} label */
export const labelBadge = (label) =>
  html("b", { class: label }, `${report.labels[label].symbol} ${report.labels[label].name}`);

/**
 * @param {string} title
 * @param {(Cell | Cell[])[]} children
 */
export const section = (title, ...children) => html("section", {}, html("h2", {}, title), ...children);

/** @param {[Cell, string][]} figures each with its caption */
export function figureRow(figures) {
  return html(
    "div",
    { class: "figures" },
    figures.map(([value, caption]) => html("div", {}, html("b", {}, value), caption)),
  );
}

/**
 * @param {number} share from 0 to 1
 * @param {string} text
 */
export function bar(share, text) {
  return html(
    "div",
    { class: "bar" },
    html("span", {}, html("i", { style: `width:${100 * share}%` })),
    html("b", {}, text),
  );
}

/**
 * A long list, a page at a time, with a box to search it. Both are kept in the browser's history, for Back.
 * @template Item
 * @param {string} name of the list, among those of its view
 * @param {Item[]} items
 * @param {(item: Item) => string} textOf
 * @param {(shown: Item[]) => Element} draw
 */
export function paged(name, items, textOf, draw, pageSize = 50) {
  if (items.length <= pageSize) return draw(items);
  const { query, limit } = history.state?.[name] ?? { query: "", limit: pageSize };
  const content = html("div");
  const search = html("input", {
    type: "search",
    value: query,
    placeholder: say("Search", "搜索"),
    "aria-label": say("Search", "搜索"),
    class: "screen-only",
    oninput: () => change(pageSize),
  });
  const change = (/** @type {number} */ most) => {
    keepPlace(location.hash, { ...history.state, [name]: { query: search.value, limit: most } });
    show(most);
  };
  const show = (/** @type {number} */ most) => {
    const matches = matcherFor(search.value, report.folding);
    const found = items.filter((item) => matches(textOf(item)));
    const more = html(
      "button",
      { class: "screen-only", onclick: () => change(most + 4 * pageSize) },
      say("Show more", "显示更多"),
    );
    const count = say(
      `${Math.min(most, found.length)} of ${found.length} `,
      `显示 ${Math.min(most, found.length)} / ${found.length} `,
    );
    refill(content, draw(found.slice(0, most)), html("p", { class: "faint" }, count, found.length > most && more));
  };
  show(limit);
  return html("div", {}, search, content);
}

/** @param {number[]} indices into the report's games */
export function gameList(indices) {
  const headings = [
    say("Game", "对局"),
    say("Date", "日期"),
    say("Result", "结果"),
    say("Opening", "布局"),
    say(">Accuracy (Red / Black)", ">准确率（红 / 黑）"),
  ];
  const row = (/** @type {number} */ index) => {
    const game = report.games[index];
    const name = game.players.some(Boolean)
      ? `${playerName(game, 0)} – ${playerName(game, 1)}`
      : game.title || `${game.source} #${game.index}`;
    return [
      [
        html("a", { href: `#game/${index}` }, name),
        ...caveatsOf(game).map((text) => html("span", { class: "caveat" }, text)),
      ],
      game.date,
      resultName(game.result),
      game.opening,
      game.accuracy.map(percent).join(" / "),
    ];
  };
  const textOf = (/** @type {number} */ index) => {
    const { players, date, opening, title, source } = report.games[index];
    return [...players, date, opening, title, source].join(" ");
  };
  return paged("games", indices, textOf, (shown) => table(headings, shown.map(row)));
}
