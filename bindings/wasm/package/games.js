// Game files, in every format that `chuhe convert` reads and writes.

import { Board } from "./board.js";
import { askNow, instance } from "./own-instance.js";

/** @import {Game, Wording} from "./types.js" */

const abandoned = new FinalizationRegistry((/** @type {number} */ id) => instance.exports.closeReader(id));
let readers = 0;

/** @param {string | ArrayBuffer | ArrayBufferView} content */
function bytesOf(content) {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw new TypeError("give the file's content: a string, a Uint8Array or an ArrayBuffer");
}

/**
 * The games and positions of a file or an archive, one at a time. One that cannot be read has an `error`.
 * @param {string | ArrayBuffer | ArrayBufferView} content
 * @param {{name?: string, encoding?: string} & Wording} options by default, the encoding is detected
 * @returns {Generator<Game, void, void>}
 */
export function* readGames(content, options = {}) {
  const reader = { subject: ++readers };
  const encoding = typeof content === "string" ? "utf-8" : options.encoding;
  instance.call("openReader", { ...options, encoding, bytes: bytesOf(content) }, reader);
  abandoned.register(reader, reader.subject);
  try {
    for (let item; (item = instance.call("readItem", {}, reader));) yield item;
  } finally {
    instance.exports.closeReader(reader.subject);
  }
}

/**
 * @param {Game | Board} game
 * @returns {Record<string, any>} as a route takes it
 */
export const fieldsOf = (game) => (game instanceof Board ? game.toJSON() : { game });

/**
 * @param {Game | Board} game
 * @param {{format?: "pgn" | "dhtmlxq" | "xqf" | "fen", gbk?: boolean, positions?: "start" | "final" | "all"} & Wording} options
 * @returns {string | Uint8Array} bytes for XQF and GBK
 */
export function writeGame(game, options = {}) {
  const { text, bytes } = askNow("export", { ...fieldsOf(game), ...options });
  return text ?? Uint8Array.from(bytes);
}
