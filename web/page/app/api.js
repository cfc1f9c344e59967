import { say } from "../common/language.js";
import { notation, settings } from "./settings.js";

/** The server's refusal, or with status 0 its silence. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {Record<string, string | number>} query
 * @param {RequestInit} request
 */
async function send(path, query, request) {
  const fields = Object.entries({ lang: settings.language, notation: notation(), ...query });
  const address = `/api/v1${path}?${new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))}`;
  const response = await fetch(address, request).catch((error) => {
    if (request.signal?.aborted) throw error;
    throw new ApiError(say("chuhe does not answer. Is it still running?", "连不上楚河，它还在运行吗？"), 0);
  });
  if (!response.ok) throw new ApiError((await response.json()).error, response.status);
  return response;
}

/**
 * Long work has sent its status before it can fail, so its error is in the body.
 * @param {any} answer
 */
function unlessRefused(answer) {
  if (answer.error) throw new ApiError(answer.error, 500);
  return answer;
}

/**
 * @param {object} fields
 * @param {AbortSignal} [signal]
 */
function asJson(fields, signal) {
  return { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields), signal };
}

/**
 * @param {string} path
 * @param {Record<string, string | number>} query
 * @param {AbortSignal} [signal]
 */
export async function get(path, query = {}, signal) {
  return unlessRefused(await (await send(path, query, { signal })).json());
}

/**
 * @param {string} path
 * @param {object} fields
 * @param {AbortSignal} [signal]
 */
export async function post(path, fields, signal) {
  return unlessRefused(await (await send(path, {}, asJson(fields, signal))).json());
}

/**
 * @param {File | string} content
 * @param {string} encoding of a file; by default it is detected
 * @returns {Promise<import("./types.js").Imported>}
 */
export async function importItems(content, encoding = "") {
  if (typeof content === "string") return post("/import", { text: content });
  const request = { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body: content };
  return unlessRefused(await (await send("/import", { name: content.name, encoding }, request)).json());
}

/**
 * Calls `onAnswer` with each answer so far, and with the last.
 * @param {string} path
 * @param {object} fields
 * @param {AbortSignal} signal
 * @param {(answer: any) => void} onAnswer
 */
export async function follow(path, fields, signal, onAnswer) {
  const response = await send(path, { stream: 1 }, asJson(fields, signal));
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (pending + part.value).split("\n");
    pending = lines.pop() ?? "";
    if (lines.length > 0 && !signal.aborted) onAnswer(unlessRefused(JSON.parse(lines[lines.length - 1])));
  }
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
