// The back end that is the browser itself. Importing this makes the page use it.

import { useBackEnd } from "../page/app/engine.js";
import { Refusal } from "../page/app/refusal.js";
import { say } from "../page/common/language.js";
import { callGames } from "./games.js";
import { lanes } from "./lanes.js";
import { whileVisible } from "./visibility.js";

/** @type {Record<string, typeof lanes.board>} */
const SEARCHES = { analysis: lanes.analysis, review: lanes.review, solve: lanes.solver, "puzzles/check": lanes.solver };
const LARGEST_FILE_MEGABYTES = 8;

/** @param {Record<string, any>} fields */
function refuseIfTooLarge({ bytes, text }) {
  if ((bytes?.size ?? text?.length ?? 0) <= LARGEST_FILE_MEGABYTES * 2 ** 20) return;
  const message = say(
    `The page takes files of up to ${LARGEST_FILE_MEGABYTES} MB. Zip it, or cut it into parts.`,
    `页面只能读取 ${LARGEST_FILE_MEGABYTES} MB 以内的文件。请先压缩成 zip，或分成几个文件。`,
  );
  throw new Refusal(message, "too_large");
}

/** @type {import("../page/app/engine.js").BackEnd["call"]} */
async function call(route, fields, signal, onProgress) {
  refuseIfTooLarge(fields);
  // A browser that is short of room clears other sites first.
  if (route === "game/create" || route === "library/import") navigator.storage?.persist?.();
  if (route in SEARCHES) return whileVisible(signal, (shown) => search(route, fields, shown, onProgress));
  if (/^(game\/|name\/|leaderboard)/.test(route)) return callGames(route, fields, signal);
  const lane = route.startsWith("library/") ? lanes.library : /scan|diagram/.test(route) ? lanes.pictures : lanes.board;
  return lane.call(route, fields, signal, onProgress);
}

/** @type {typeof call} */
async function search(route, fields, signal, onProgress) {
  const answer = await SEARCHES[route].call(route, fields, signal, onProgress);
  onProgress?.(answer);
  return answer;
}

useBackEnd({ call, isServer: false });
