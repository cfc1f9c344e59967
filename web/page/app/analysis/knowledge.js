// What the book, the tablebases and the solver know of a position.

import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { table } from "../../common/table.js";
import { post } from "../api.js";
import { button, faint } from "../widgets.js";

/** @typedef {import("../types.js").NamedMove} NamedMove */
/** @typedef {(moves: string[], san: string[]) => unknown} PlayLine */
/** @typedef {(game: {fen: string, moves: string[]}, play: PlayLine, signal: AbortSignal) => Promise<Node>} Lookup */

/**
 * @param {NamedMove} move
 * @param {PlayLine} play
 */
function moveButton({ move, san }, play) {
  return button(san, () => play([move], [san]), { class: "move" });
}

/** @type {Lookup} */
export async function bookLookup(game, play, signal) {
  /** @type {{moves: (NamedMove & {share: number, games: number, wins: number, draws: number, losses: number, opening: import("../types.js").Opening | null})[], fen: string}} */
  const { moves, fen } = await post("/book", game, signal);
  if (moves.length === 0) return faint(say("The book has no move here.", "开局库里没有这个局面。"));
  const hasGames = moves.some(({ games }) => games > 0);
  const rows = moves.map((each) => {
    const counts = [each.wins, each.draws, each.losses];
    if (fen.includes(" b ")) counts.reverse();
    const results = html(
      "div",
      { class: "results", title: counts.join(" / ") },
      counts.map((count) => html("div", { style: `flex: ${count}` })),
    );
    const name = each.opening && say(each.opening.en, each.opening.zh);
    return [moveButton(each, play), `${Math.round(each.share)}%`, ...(hasGames ? [each.games, results] : [name])];
  });
  const rest = hasGames
    ? [say("Games", "局数"), say("Red / draw / Black", "红胜 / 和 / 黑胜")]
    : [say("Opening", "开局")];
  return table([say("Move", "着法"), say("Share", "比例"), ...rest], rows);
}

/** @type {Lookup} */
export async function tablebaseLookup(game, play, signal) {
  /** @type {{ending: string | null, text: string, moves: (NamedMove & {text: string})[]}} */
  const { ending, text, moves } = await post("/tablebase", game, signal);
  if (!ending) {
    return faint(
      say(
        "No table covers this position. Endings with few pieces can have one, built as in: ",
        "没有这个局面的残局库。子力少的残局可以自己生成，例如：",
      ),
      html("code", {}, say("chuhe tablebase build KRvKAABB", "chuhe tablebase build 车对士象全")),
    );
  }
  return table(
    [ending, text],
    moves.map((each) => [moveButton(each, play), each.text]),
  );
}

/** @type {Lookup} */
export async function solverLookup(game, play, signal) {
  const place = html("div");
  const solve = async () => {
    refill(place, faint(say("Solving…", "正在求解…")));
    /** @type {{text: string, pv: string[], san: string[]}} */
    const { text, pv, san } = await post("/solve", game, signal).finally(() => refill(place, start));
    const line = san.map((name, index) => button(name, () => play(pv.slice(0, index + 1), san), { class: "move" }));
    refill(place, html("p", {}, text), line);
  };
  const start = button(say("Look for a forced mate", "寻找杀法"), solve);
  return refill(place, start);
}
