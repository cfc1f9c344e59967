// Shows the view that the address names: #player/3, #game/12, #game/12/31, or the overview.

import { html, refill } from "../common/dom.js";
import { keepPlace } from "../common/history.js";
import { say } from "../common/language.js";
import { GameView } from "./game.js";
import { overviewView } from "./overview.js";
import { report } from "./parts.js";
import { playerView } from "./player.js";

/** @type {GameView | null} */
let shownGame = null;

function homeAddress() {
  if (report.isPersonal && report.players.length === 1) return "player/0";
  const isOneGame = report.games.length === 1 && report.positions.length + report.problems.length === 0;
  return isOneGame ? "game/0" : "overview";
}

/** On every view, since any of them may be printed by itself. */
function gaps() {
  const { notices, unread, duplicates } = report;
  const lines = [
    notices.length > 0 && say("Take care: ", "请注意：") + notices.join(say("; ", "；")),
    unread > 0 &&
      say(`Left out, as they could not be read or reviewed: ${unread}`, `有 ${unread} 局无法读取或复盘，未计入`),
    duplicates > 0 && say(`Left out, as duplicates: ${duplicates}`, `有 ${duplicates} 局重复，未计入`),
  ].filter(Boolean);
  return (
    lines.length > 0 &&
    html(
      "div",
      { class: "gaps" },
      lines.map((line) => html("div", {}, line)),
    )
  );
}

function showAddressedView() {
  const [kind, index, plies] = (location.hash.slice(1) || homeAddress()).split("/");
  const player = kind === "player" && report.players[Number(index)];
  shownGame = kind === "game" && report.games[Number(index)] ? new GameView(Number(index), Number(plies) || 0) : null;
  const navigation = html(
    "nav",
    {},
    html(
      "a",
      { href: report.isPersonal ? `#${homeAddress()}` : "#overview" },
      say("楚河 · Game review", "楚河 · 复盘报告"),
    ),
    html("button", { class: "screen-only", onclick: () => print() }, say("Print", "打印")),
  );
  const [small, middling, large] = Object.values(report.labels).map((label) => label.leastLoss);
  const key = say(
    `Accuracy is 100% when every move is as good as the engine's. An inaccuracy (?!), a mistake (?) and a blunder (??) cost ${small}, ${middling} and ${large} points of expected score out of 100. Scores are from Red's side.`,
    `每步都和引擎一样好时，准确率为 100%。疑问着（?!）、错着（?）、严重失误（??）分别使预期得分下降 ${small}、${middling}、${large} 个百分点以上。评分以红方为正。`,
  );
  const privacy = say(
    " Opponents' moves are not judged here, and the games' comments and titles are left out.",
    "这份报告不评价对手的着法，也不含棋谱的注释和标题。",
  );
  const view = shownGame?.elements() ?? (player ? playerView(player) : overviewView());
  refill(
    document.querySelector("main") ?? document.body,
    navigation,
    gaps(),
    view,
    html("footer", { class: "faint" }, key, report.isPersonal && privacy),
  );
  document.title = document.querySelector("h1")?.textContent ?? "";
  scrollTo(0, history.state?.scrolled ?? 0);
}

/** @param {boolean} isOpen */
function setAnswersOpen(isOpen) {
  for (const details of document.querySelectorAll("details")) details.open = isOpen;
}

addEventListener("click", () => keepPlace(location.hash, { ...history.state, scrolled: scrollY }));
addEventListener("hashchange", showAddressedView);
addEventListener("keydown", (event) => shownGame?.onKey(event));
addEventListener("beforeprint", () => setAnswersOpen(true));
addEventListener("afterprint", () => setAnswersOpen(false));
showAddressedView();
