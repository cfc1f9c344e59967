import { html } from "../common/dom.js";
import { say, sideName } from "../common/language.js";
import { piecesOf, turnAfter } from "../common/pieces.js";
import { table } from "../common/table.js";
import { figureRow, gameList, newBoard, paged, percent, report, resultsOf, section, wordsOf } from "./parts.js";

function playerList() {
  const headings = [
    say("Player", "棋手"),
    say(">Games", ">对局"),
    say(">Won / drawn / lost", ">胜 / 和 / 负"),
    say(">Accuracy", ">准确率"),
    say(">Blunders a game", ">每局严重失误"),
  ];
  const row = (/** @type {[number, import("./types.js").Player]} */ [index, player]) => [
    html("a", { href: `#player/${index}` }, player.name),
    player.games,
    resultsOf(player),
    percent(player.accuracy),
    (player.labels.blunder / player.games).toFixed(1),
  ];
  return paged(
    "players",
    [...report.players.entries()],
    ([, { name }]) => name,
    (shown) => table(headings, shown.map(row)),
    30,
  );
}

/** @param {import("./types.js").AnalysedPosition} position */
function positionCard({ fen, line, verdict, title, source, index }) {
  const arrows = wordsOf(line.moves)
    .slice(0, 1)
    .map((move) => ({ move, kind: "good" }));
  const turn = sideName(turnAfter(fen, 0).side);
  return html(
    "figure",
    {},
    newBoard().show({ pieces: piecesOf(fen), arrows }).element,
    html(
      "figcaption",
      {},
      html("b", {}, title || `${source} #${index}`),
      html("div", {}, say(`${turn} to move. ${verdict}`, `${turn}走。${verdict}`)),
      line.text,
    ),
  );
}

export function overviewView() {
  const { games, players, positions, problems } = report;
  /** @type {[number, string][]} */
  const figures = [
    [games.length, say("games", "对局")],
    [players.length, say("players", "棋手")],
    [games.reduce((sum, game) => sum + game.points.length, 0), say("moves reviewed", "复盘着数")],
    [positions.length, say("positions", "局面")],
    [problems.length, say("problems in the files", "文件中的问题")],
  ];
  const cards = (/** @type {typeof positions} */ shown) => html("div", { class: "diagrams" }, shown.map(positionCard));
  const list = (/** @type {string[]} */ shown) =>
    html(
      "ul",
      { class: "problems" },
      shown.map((text) => html("li", {}, text)),
    );
  return [
    html("h1", {}, say("Game review", "复盘报告")),
    figureRow(
      figures
        .filter(([count], index) => count > 0 || index === 0)
        .map(([count, caption]) => [count.toLocaleString("en"), caption]),
    ),
    players.length > 0 && section(say("Players", "棋手"), playerList()),
    games.length > 0 && section(say("Games", "对局"), gameList([...games.keys()])),
    positions.length > 0 &&
      section(
        say("Positions", "局面"),
        paged("positions", positions, ({ title, source }) => title + source, cards, 24),
      ),
    problems.length > 0 &&
      section(
        say("Problems in the files", "文件中的问题"),
        paged("problems", problems, (text) => text, list),
      ),
  ];
}
