// A worker for each kind of work, so that a search never holds up the board, nor one kind of search another.

import { EngineWorker } from "../../bindings/wasm/package/engine-worker.js";
import { ChuheError } from "../../bindings/wasm/package/error.js";
import { pause } from "../page/app/engine.js";
import { Refusal } from "../page/app/refusal.js";
import { say } from "../page/common/language.js";
import { engineModule } from "./download.js";
import { FileWatch } from "./file-watch.js";

/** What the workers may take between them. The page and the compiled code take the rest of 256 MB. */
const MOST_MEGABYTES = 176;
const MILLISECONDS_BETWEEN_LOOKS = 100;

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
  #file;
  #ceiling;
  #settings;

  /**
   * @param {number} megabytes the most that its WebAssembly may take
   * @param {Record<string, string | number>} settings
   */
  constructor(megabytes, settings = {}) {
    this.#ceiling = megabytes;
    this.#settings = settings;
    this.#file = "games" in settings || "library" in settings ? new FileWatch() : null;
  }

  /** A busy worker may grow to its ceiling. */
  get megabytes() {
    const held = this.#worker?.megabytes ?? 0;
    return this.#worker?.isIdle ? held : Math.max(held, this.#ceiling);
  }

  /** @type {import("../page/app/engine.js").BackEnd["call"]} */
  async call(route, fields, signal, onProgress) {
    const setup = { module: await engineModule(), settings: this.#settings, megabytes: this.#ceiling };
    this.#worker ??= new EngineWorker(setup, this.#file?.startWorker);
    while (!this.#makeRoom() && this.#mustWait(route)) {
      await pause(MILLISECONDS_BETWEEN_LOOKS);
      signal.throwIfAborted();
    }
    open.delete(this);
    open.add(this);
    const answer = await this.#worker.call(route, fields, signal, onProgress).catch((error) => {
      throw error instanceof ChuheError ? refusalOf(error) : error;
    });
    if (route.endsWith("/backup")) this.#file?.refuseBackupIfPartial();
    return answer;
  }

  /**
   * A move and a clock cannot wait, and take little. Nor is there any use in waiting unless a busy worker will finish.
   * @param {string} route
   */
  #mustWait(route) {
    if (this === lanes.games || (this === lanes.board && route !== "import")) return false;
    return this.#worker?.isIdle && [...open].some((other) => !other.#worker?.isIdle);
  }

  /** Closes idle workers until this one can grow to its ceiling, and says whether it can. */
  #makeRoom() {
    const others = [...open].filter((other) => other !== this);
    const own = Math.max(this.megabytes, this.#ceiling);
    const fits = () => others.reduce((sum, { megabytes }) => sum + megabytes, own) <= MOST_MEGABYTES;
    for (const other of others) {
      if (fits()) break;
      // Ending the games' worker would set the engine's clock back.
      if (!other.#worker?.isIdle || other.#file?.isUnsaved || other === lanes.games) continue;
      other.#worker.close();
      open.delete(other);
    }
    return fits();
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
