// The back end that is a server. Only engine.js uses it.

import { say } from "../common/language.js";
import { Refusal } from "./refusal.js";

/** @type {Record<string, string>} those that are not POST to the route's own name */
const ADDRESSES = {
  about: "GET ",
  puzzles: "GET /puzzles",
  leaderboard: "GET /leaderboard",
  "name/free": "POST /names/free",
  "game/list": "GET /games",
  "game/create": "POST /games",
  "game/get": "GET /games/ID",
};
const SLOW_ROUTES =
  /^(analysis|solve|review|annotate|import|export|scan|diagram|library\/\w+|puzzles\/check|game\/hint|game\/draw)$/;
const LARGE_BODY = 1 << 20;

/**
 * @param {string} route
 * @param {Record<string, any>} fields
 */
function requestFor(route, fields) {
  const [method, path] = (ADDRESSES[route] ?? `POST /${route.replace("game/", "games/ID/")}`).split(" ");
  const { bytes, ...rest } = fields;
  const hasJsonBody = method === "POST" && !bytes;
  const inQuery = Object.entries(hasJsonBody ? { lang: rest.lang } : rest).filter(([, value]) => value !== undefined);
  return {
    address: `/api/v1${path.replace("ID", encodeURIComponent(rest.id))}?${new URLSearchParams(inQuery)}`,
    method,
    headers: { "Content-Type": bytes ? "application/octet-stream" : "application/json" },
    body: hasJsonBody ? new Blob([JSON.stringify(rest)]) : bytes,
  };
}

/**
 * Calls `onLine` for each line of JSON, and fails if the last is cut short.
 * @param {Response} response
 * @param {(answer: any) => void} onLine
 */
async function readLines(response, onLine) {
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  const decoder = new TextDecoder();
  let pending = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (pending + decoder.decode(part.value, { stream: true })).split("\n");
    pending = lines.pop() ?? "";
    for (const line of lines) onLine(JSON.parse(line));
  }
  if (pending) onLine(JSON.parse(pending));
}

/**
 * As fetch() and readLines(), for a file. Only this older interface tells how much has been sent.
 * @param {ReturnType<typeof requestFor>} request
 * @param {AbortSignal} signal
 * @param {(sent: number) => void} onSent a share
 * @param {(answer: any) => void} onLine
 */
async function upload({ address, method, headers, body }, signal, onSent, onLine) {
  const request = new XMLHttpRequest();
  let linesRead = 0;
  const read = () => {
    const lines = request.responseText.split("\n").slice(linesRead, -1);
    linesRead += lines.length;
    for (const line of lines) onLine(JSON.parse(line));
  };
  request.open(method, address);
  request.setRequestHeader("Content-Type", headers["Content-Type"]);
  request.upload.onprogress = ({ loaded, total }) => onSent(loaded / Math.max(total, 1));
  request.onprogress = read;
  signal.addEventListener("abort", () => request.abort());
  await new Promise((resolve, reject) => {
    request.onload = resolve;
    request.onerror = request.onabort = reject;
    request.send(body);
  });
  read();
}

/**
 * What any back end must offer: the routes of api::Session, with their fields and answers.
 * @param {string} route
 * @param {Record<string, any>} fields `bytes` is a Blob
 * @param {AbortSignal} signal
 * @param {(soFar: any) => void} [onProgress] also hears `sent`, the share of `bytes` that has gone
 * @returns {Promise<any>}
 */
export async function call(route, fields, signal, onProgress) {
  const request = requestFor(route, onProgress ? { ...fields, stream: 1 } : fields);
  // A link that is cut gives no error, only silence. A wait for a move ends after 20 s.
  const patience = SLOW_ROUTES.test(route) ? 120_000 : fields.after ? 25_000 : 10_000;
  const stop = new AbortController();
  let timer = 0;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), patience);
  };
  signal.throwIfAborted();
  signal.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
  /** @type {any} */
  let answer = null;
  const onLine = (/** @type {any} */ line) => {
    heard();
    answer = line;
    if (!line.error && !signal.aborted) queueMicrotask(() => onProgress?.(line));
  };
  const onSent = (/** @type {number} */ sent) => {
    heard();
    onProgress?.({ sent });
  };
  try {
    heard();
    if (fields.bytes && onProgress) await upload(request, stop.signal, onSent, onLine);
    else await readLines(await fetch(request.address, { ...request, signal: stop.signal }), onLine);
  } catch {
    answer = null;
  }
  clearTimeout(timer);
  stop.abort();
  signal.throwIfAborted();
  if (answer?.kind && answer.error && !answer.status) throw new Refusal(answer.error, answer.kind);
  if (answer && !("queued" in answer)) return answer;
  // The server hangs up on a body that is past its limit, and would do so every time.
  if (request.body?.size > LARGE_BODY) {
    throw new Refusal(say("That could not be sent. It may be too large.", "发送失败，可能是文件太大。"), "too_large");
  }
  throw new Refusal(say("chuhe does not answer. Is it still running?", "连不上楚河，它还在运行吗？"), "silent");
}
