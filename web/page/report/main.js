// Shows the view that the address names: #player/3, #game/12, #game/12/31, or the overview.

import { html, refill } from "../common/dom.js";
import { say } from "../common/language.js";
import { GameView } from "./game.js";
import { overviewView } from "./overview.js";
import { report } from "./parts.js";
import { playerView } from "./player.js";

/** @type {GameView | null} */
let shownGame = null;

function showAddressedView() {
  const isOneGame = report.games.length === 1 && report.positions.length + report.problems.length === 0;
  const [kind, index, plies] = (location.hash.slice(1) || (isOneGame ? "game/0" : "")).split("/");
  const game = kind === "game" && report.games[Number(index)];
  const player = kind === "player" && report.players[Number(index)];
  shownGame = game ? new GameView(game, Number(plies) || 0) : null;
  const navigation = html(
    "nav",
    {},
    html("a", { href: "#overview" }, say("楚河 · Game review", "楚河 · 复盘报告")),
    html("button", { class: "screen-only", onclick: () => print() }, say("Print", "打印")),
  );
  const [small, middling, large] = Object.values(report.labels).map((label) => label.leastLoss);
  const key = say(
    `Accuracy is 100% when every move is as good as the engine's. An inaccuracy (?!), a mistake (?) and a blunder (??) cost ${small}, ${middling} and ${large} points of expected score out of 100. Scores are from Red's side.`,
    `每步都和引擎一样好时，准确率为 100%。缓着（?!）、错着（?）、败着（??）分别使预期得分下降 ${small}、${middling}、${large} 个百分点以上。评分以红方为正。`,
  );
  const view = shownGame?.elements() ?? (player ? playerView(player) : overviewView());
  refill(document.querySelector("main") ?? document.body, navigation, view, html("footer", { class: "faint" }, key));
  document.title = document.querySelector("h1")?.textContent ?? "";
  scrollTo(0, 0);
}

/** @param {boolean} isOpen */
function setAnswersOpen(isOpen) {
  for (const details of document.querySelectorAll("details")) details.open = isOpen;
}

addEventListener("hashchange", showAddressedView);
addEventListener("keydown", (event) => shownGame?.onKey(event));
addEventListener("beforeprint", () => setAnswersOpen(true));
addEventListener("afterprint", () => setAnswersOpen(false));
showAddressedView();
