// Every question to the engine goes through here.

import { say } from "../common/language.js";
import { call } from "./http.js";
import { showNotice } from "./notices.js";
import { isRefusal } from "./refusal.js";
import { notation, settings } from "./settings.js";

/**
 * @typedef {object} BackEnd
 * @property {typeof call} call
 * @property {boolean} isServer if not, the page leaves out what needs one
 */

/** @type {BackEnd} */
let backEnd = { call, isServer: true };

/** @param {BackEnd} other before the first screen is shown */
export function useBackEnd(other) {
  backEnd = other;
}

export const hasServer = () => backEnd.isServer;

const UNENDING = new AbortController().signal;
const PAUSES = [300, 700, 1500, 3000];

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * @param {string} route
 * @param {Record<string, any>} fields
 * @param {AbortSignal} signal
 * @param {(soFar: any) => void} [onProgress]
 */
export function askOnce(route, fields, signal, onProgress) {
  return backEnd.call(route, { lang: settings.language, notation: notation(), ...fields }, signal, onProgress);
}

/**
 * While the engine is silent or busy, the user is told and it is asked again. So a request must be safe to send twice.
 * @param {string} route as api/session.cpp names it
 * @param {Record<string, any>} fields
 * @param {AbortSignal} signal
 * @param {(soFar: any) => void} [onProgress]
 * @returns {Promise<any>}
 */
export async function ask(route, fields = {}, signal = UNENDING, onProgress = undefined) {
  const key = Symbol();
  const hear = (/** @type {any} */ soFar) => {
    showNotice(key, "");
    onProgress?.(soFar);
  };
  try {
    for (let tries = 0; ; tries++) {
      try {
        return await askOnce(route, fields, signal, onProgress && hear);
      } catch (error) {
        if (!isRefusal(error, "silent", "busy", "internal") || (error.kind === "internal" && tries >= 2)) throw error;
        showNotice(key, `${error.message} ${say("Trying again…", "正在重试…")}`);
      }
      await pause(PAUSES[Math.min(tries, PAUSES.length - 1)]);
    }
  } finally {
    showNotice(key, "");
  }
}

/**
 * @param {File | string} content
 * @param {string} encoding of a file; by default it is detected
 * @returns {Promise<import("./types.js").Imported>}
 */
export function importItems(content, encoding = "") {
  return ask(
    "import",
    typeof content === "string" ? { text: content } : { bytes: content, name: content.name, encoding },
  );
}

/** Of requests that replace each other, only the latest may go on. */
export class Latest {
  #controller = new AbortController();

  /** @param {AbortSignal} screen */
  constructor(screen) {
    screen.addEventListener("abort", () => this.#controller.abort());
    this.screen = screen;
  }

  next() {
    this.#controller.abort();
    if (!this.screen.aborted) this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
