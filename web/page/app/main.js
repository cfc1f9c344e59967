import { html, refill } from "../common/dom.js";
import { say } from "../common/language.js";
import { analysisScreen } from "./analysis/analysis.js";
import { editorScreen } from "./analysis/editor.js";
import { ApiError } from "./api.js";
import { keepMusicAsSet } from "./board/sound.js";
import { gameScreen } from "./play/game.js";
import { leaderboardScreen, savedGamesScreen } from "./play/library.js";
import { newGameScreen } from "./play/new-game.js";
import { puzzleScreen } from "./play/puzzles.js";
import { openSettings } from "./settings-dialog.js";
import { settings } from "./settings.js";
import { addressOf, button, tell } from "./widgets.js";

/** @type {Map<string, {show: import("./types.js").Screen, under?: string}>} */
const screens = new Map([
  ["analysis", { show: analysisScreen }],
  ["editor", { show: editorScreen, under: "analysis" }],
  ["play", { show: newGameScreen }],
  ["game", { show: gameScreen, under: "play" }],
  ["puzzles", { show: puzzleScreen }],
  ["games", { show: savedGamesScreen }],
  ["leaderboard", { show: leaderboardScreen }],
]);
let current = new AbortController();

/** @param {string} here */
function showHeader(here) {
  const names = {
    analysis: say("Analyse", "分析"),
    play: say("Play", "对弈"),
    puzzles: say("Puzzles", "杀法"),
    games: say("Games", "棋谱"),
    leaderboard: say("Ratings", "英雄榜"),
  };
  const links = Object.entries(names).map(([name, text]) =>
    html("a", { href: addressOf(name), "aria-current": name === here && "page" }, text),
  );
  refill(
    document.getElementsByTagName("header")[0],
    html("b", { class: "brand" }, "楚河"),
    html("nav", {}, links),
    button(say("Settings", "设置"), () => openSettings(showScreen)),
  );
}

async function showScreen() {
  current.abort();
  const { signal } = (current = new AbortController());
  const [, asked = "", query] = /^#\/(\w+)\??(.*)/.exec(location.hash) ?? [];
  const name = screens.has(asked) ? asked : "analysis";
  const screen = screens.get(name);
  document.documentElement.lang = settings.language;
  document.body.dataset.theme = settings.theme;
  showHeader(screen?.under ?? name);
  const content = await screen?.show(new URLSearchParams(query), signal).catch((error) => {
    if (!(error instanceof ApiError) && !signal.aborted) throw error;
    return html("p", { class: "sheet", role: "alert" }, error.message);
  });
  if (!signal.aborted) refill(document.getElementsByTagName("main")[0], content);
}

// A refusal that nothing has a better use for is told to the user here, so that no handler needs a catch of its own.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof ApiError) tell(event.reason.message);
  if (event.reason instanceof ApiError || event.reason?.name === "AbortError") event.preventDefault();
});
// Browsers let sound start only from a gesture.
addEventListener("pointerdown", keepMusicAsSet, { once: true });
addEventListener("hashchange", showScreen);
showScreen();
