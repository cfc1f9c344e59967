// Games in progress. What a server does on threads of its own is done here: having the engine move, and waiting.

import { pause } from "../page/app/engine.js";
import { Refusal } from "../page/app/refusal.js";
import { clockFields, noteClock } from "./clocks.js";
import { lanes } from "./lanes.js";

/** @typedef {import("../page/app/types.js").LiveGame} LiveGame */

const MILLISECONDS_AFTER_FAULT = 3000;

const otherTabs = new BroadcastChannel("chuhe.games");
const news = new EventTarget();
otherTabs.onmessage = () => news.dispatchEvent(new Event("change"));

function announce() {
  news.dispatchEvent(new Event("change"));
  otherTabs.postMessage(null);
}

/** @type {AbortController | null} */
let thought = null;

// It goes on when the screen is left or hidden, or the engine would lose on time. It takes a second at most.
async function makeEngineMoves() {
  if (thought) return;
  try {
    do {
      const { signal } = (thought = new AbortController());
      await lanes.games.call("game/tend", {}, signal).catch((error) => signal.aborted || Promise.reject(error));
    } while (thought.signal.aborted);
  } catch (error) {
    // Whoever waits for the move asks again as soon as it hears.
    await pause(MILLISECONDS_AFTER_FAULT);
    throw error;
  } finally {
    thought = null;
    announce();
  }
}

/**
 * @param {string} route
 * @param {Record<string, any>} fields
 * @param {AbortSignal} signal
 */
async function ask(route, fields, signal) {
  const asked = lanes.games.call(route, { ...fields, ...clockFields(fields.id) }, signal);
  // The user's own wish comes first, and the engine then thinks on.
  if (route !== "game/get") thought?.abort();
  const answer = await asked;
  if (answer.turn) noteClock(answer);
  if (answer.result === "*" && answer[answer.turn]?.level) makeEngineMoves();
  return answer;
}

/**
 * @param {Record<string, any>} fields
 * @param {AbortSignal} signal
 */
async function waitForNews({ after, ...seat }, signal) {
  for (;;) {
    const heard = new AbortController();
    const woken = new Promise((resolve) => heard.signal.addEventListener("abort", resolve));
    const wake = () => heard.abort();
    news.addEventListener("change", wake, { signal: heard.signal });
    signal.addEventListener("abort", wake, { signal: heard.signal });
    /** @type {LiveGame} */
    const game = await ask("game/get", seat, signal);
    // As from a server: no later version can come, and the screen asks again after a pause.
    if (game.save_error) {
      wake();
      throw new Refusal(game.save_error, "unavailable");
    }
    if (game.version > after) {
      wake();
      return game;
    }
    const flagFall = game.clocks_run ? setTimeout(wake, (game[game.turn].milliseconds ?? 0) + 1) : undefined;
    await woken;
    clearTimeout(flagFall);
  }
}

/**
 * @param {string} route
 * @param {Record<string, any>} fields
 * @param {AbortSignal} signal
 */
export async function callGames(route, fields, signal) {
  if (route === "game/get") return fields.after ? waitForNews(fields, signal) : ask(route, fields, signal);
  const answer = await ask(route, fields, signal);
  announce();
  return answer;
}
