// Game files, in every format that `chuhe convert` reads and writes.

import { Board } from "./board.js";
import { checked, invalid, WORDING } from "./checks.js";
import { askNow, instance } from "./own-instance.js";

/** @import {Game, Wording} from "./types.js" */

const abandoned = new FinalizationRegistry((/** @type {number} */ id) => instance.exports.closeReader(id));
let readers = 0;

/**
 * @param {string | ArrayBuffer | ArrayBufferView} content
 * @param {Wording} wording
 */
function bytesOf(content, wording) {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw invalid(
    wording,
    "give the file's content: a string, a Uint8Array or an ArrayBuffer",
    "请给出文件的内容：字符串、Uint8Array 或 ArrayBuffer",
  );
}

/**
 * The games and positions of a file or an archive, one at a time. One that cannot be read has an `error`.
 * @param {string | ArrayBuffer | ArrayBufferView} content
 * @param {{name?: string, encoding?: string} & Wording} options by default, the encoding is detected
 * @returns {Generator<Game, void, void>}
 */
export function* readGames(content, options = {}) {
  checked(options, ["name", "encoding", ...WORDING]);
  const reader = { subject: ++readers };
  const encoding = typeof content === "string" ? "utf-8" : options.encoding;
  instance.call("openReader", { ...options, encoding, bytes: bytesOf(content, options) }, reader);
  abandoned.register(reader, reader.subject);
  try {
    for (let item; (item = instance.call("readItem", {}, reader));) yield item;
  } finally {
    instance.exports.closeReader(reader.subject);
  }
}

/**
 * @param {Game | Board} game
 * @param {Wording} wording
 * @returns {Record<string, any>} as a route takes it
 */
export function fieldsOf(game, wording) {
  if (game instanceof Board) return game.toJSON();
  if (typeof game === "object" && game !== null) return { game };
  throw invalid(wording, "a game should be a Board, or come from readGames", "棋局应为 Board，或来自 readGames");
}

/** @typedef {{format?: "pgn" | "dhtmlxq" | "xqf" | "fen", gbk?: boolean, positions?: "start" | "final" | "all"} & Wording} WriteOptions */
/** @typedef {ReturnType<Uint8Array["slice"]>} Bytes a Uint8Array that a Blob takes, in any version of TypeScript */

/**
 * @overload
 * @param {Game | Board} game
 * @param {WriteOptions & {format?: "pgn" | "dhtmlxq" | "fen", gbk?: false}} [options]
 * @returns {string}
 */
/**
 * @overload
 * @param {Game | Board} game
 * @param {WriteOptions & ({format: "xqf"} | {gbk: true})} options
 * @returns {Bytes}
 */
/**
 * @overload
 * @param {Game | Board} game
 * @param {WriteOptions} [options]
 * @returns {string | Bytes}
 */
/**
 * @param {Game | Board} game
 * @param {WriteOptions} options
 * @returns {string | Bytes}
 */
export function writeGame(game, options = {}) {
  checked(options, ["format", "gbk", "positions", ...WORDING]);
  const fields = fieldsOf(game, options);
  const result = game instanceof Board && game.outcome()?.result;
  if (result) fields.game = { fen: fields.fen, moves: fields.moves, result };
  const { text, bytes } = askNow("export", { ...fields, ...options });
  return text ?? Uint8Array.from(bytes);
}
