// A worker for each kind of work, so that a search never holds up the board, nor one kind of search another.

import { EngineWorker } from "../../bindings/wasm/package/engine-worker.js";
import { ChuheError } from "../../bindings/wasm/package/error.js";
import { portOf, startWorker } from "../../bindings/wasm/package/runtime.js";
import { showNotice } from "../page/app/notices.js";
import { Refusal } from "../page/app/refusal.js";
import { say } from "../page/common/language.js";
import { engineModule } from "./download.js";

/** What the workers may take between them. The page and the compiled code take the rest of 256 MB. */
const MOST_MEGABYTES = 176;

/** @type {import("../../bindings/wasm/package/runtime.js").StartWorker} */
const startFileWorker = (onMessage, onFault) =>
  portOf(new Worker(new URL("./file-worker.js", import.meta.url), { type: "module" }), onMessage, onFault);

/** @param {ChuheError} error */
function refusalOf({ message, kind }) {
  const advice = {
    internal: say("Reload the page.", "引擎出错了，请刷新页面。"),
    storage: say("In a browser, the library and the games hold 32 MB each.", "在浏览器里，棋谱库和对局库各有 32 MB。"),
  }[kind];
  return new Refusal(advice ? `${message} · ${advice}` : message, kind);
}

/** @type {Set<Lane>} those that have a worker, the one that was used longest ago first */
const open = new Set();

class Lane {
  /** @type {EngineWorker | null} */
  #worker = null;
  #isUnsaved = false;
  #ceiling;
  #settings;

  /**
   * @param {number} megabytes the most that its WebAssembly may take
   * @param {Record<string, string | number>} settings
   */
  constructor(megabytes, settings = {}) {
    this.#ceiling = megabytes;
    this.#settings = settings;
  }

  /** A busy worker may grow to its ceiling. */
  get megabytes() {
    const held = this.#worker?.megabytes ?? 0;
    return this.#worker?.isIdle ? held : Math.max(held, this.#ceiling);
  }

  get #keepsFile() {
    return "games" in this.#settings || "library" in this.#settings;
  }

  /** @type {import("../page/app/engine.js").BackEnd["call"]} */
  async call(route, fields, signal, onProgress) {
    const setup = { module: await engineModule(), settings: this.#settings, megabytes: this.#ceiling };
    this.#worker ??= new EngineWorker(setup, this.#keepsFile ? startFileWorker : startWorker);
    const asked = this.#worker.call(route, fields, signal, onProgress);
    this.#makeRoom();
    const answer = await asked.catch((error) => {
      throw error instanceof ChuheError ? refusalOf(error) : error;
    });
    return this.#keepsFile ? this.#takeFromFile(answer) : answer;
  }

  #makeRoom() {
    open.delete(this);
    for (const other of [...open]) {
      if ([...open].reduce((sum, { megabytes }) => sum + megabytes, this.megabytes) <= MOST_MEGABYTES) break;
      // Ending the games' worker would set their clocks back.
      if (!other.#worker?.isIdle || other.#isUnsaved || "games" in other.#settings) continue;
      other.#worker.close();
      open.delete(other);
    }
    open.add(this);
  }

  /** @param {{answer: any, isSaved: boolean}} result */
  #takeFromFile({ answer, isSaved }) {
    this.#isUnsaved = !isSaved;
    const message = say(
      "This browser's storage is full or turned off, so your latest games are not saved. Save a backup, under Settings.",
      "浏览器的存储已满或被禁用，最近的棋局没有保存。请到“设置”里保存备份。",
    );
    showNotice("files", [...open].some((lane) => lane.#isUnsaved) ? message : "");
    return answer;
  }
}

export const lanes = {
  board: new Lane(64, { most_items: 3000, most_moves: 300_000 }),
  analysis: new Lane(32, { hash: 16 }),
  review: new Lane(32),
  solver: new Lane(48, { hash: 24 }),
  pictures: new Lane(112),
  games: new Lane(48, { games: "/games.db" }),
  library: new Lane(80, { library: "/library.db" }),
};
