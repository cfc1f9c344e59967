import { Board } from "./board.js";
import { checked, invalid, RULES, WORDING } from "./checks.js";
import { EngineWorker } from "./engine-worker.js";
import { fieldsOf } from "./games.js";
import { module } from "./own-instance.js";

/** @import {Analysis, AnalysisOptions, Game, Review, SearchOptions, Solution} from "./types.js" */

const SEARCH = ["depth", "nodes", "time", "signal", ...RULES, ...WORDING];
const ANALYSIS = [...SEARCH, "moves", "lines", "only", "exclude", "fresh", "explain", "threat", "why"];
const SOLVING = [...SEARCH, "moves", "mate", "checks_only", "shortest", "proof", "tags", "gbk", "positions"];

/**
 * @param {Board | string} position
 * @param {SearchOptions} options
 * @param {string[]} names
 */
function questionOf(position, options, names) {
  const { signal, ...fields } = checked(options, names);
  if (!(position instanceof Board) && typeof position !== "string") {
    throw invalid(options, 'a position should be a Board, a FEN or "startpos"', "局面应为 Board、FEN 或 startpos");
  }
  const board = position instanceof Board ? position : new Board(position, { lang: options.lang });
  return { signal, fields: { ...board.toJSON(), ...fields } };
}

/** The search, in a worker of its own. It takes requests in turn; for more cores, make more engines. */
export class Engine {
  #worker;

  /** @param {{hash?: number}} settings `hash` is in megabytes */
  constructor(settings = {}) {
    this.#worker = new EngineWorker({ module, settings: { ...checked(settings, ["hash"]) } });
  }

  /**
   * Gives the analysis at each depth, and last the answer of `chuhe analyze`. Leaving the loop stops the search.
   * @param {Board | string} position
   * @param {AnalysisOptions} options with no limit, it takes 2 s
   * @returns {AsyncGenerator<Analysis, void, void>}
   */
  analyse(position, options = {}) {
    const { fields, signal } = questionOf(position, options, ANALYSIS);
    return this.#answers(fields, signal);
  }

  /**
   * The last answer of `analyse`.
   * @param {Board | string} position
   * @param {AnalysisOptions} options
   * @returns {Promise<Analysis>}
   */
  async search(position, options = {}) {
    const { fields, signal } = questionOf(position, options, ANALYSIS);
    return this.#worker.call("analysis", fields, signal);
  }

  /**
   * The game's item of `chuhe batch`.
   * @param {Game | Board} game
   * @param {SearchOptions & {effort?: "quick" | "normal" | "deep"}} options
   * @returns {Promise<Review>}
   */
  async review(game, options = {}) {
    const { signal, ...fields } = checked(options, [...SEARCH, "effort"]);
    const review = await this.#worker.call("review", { ...fieldsOf(game, options), ...fields }, signal);
    delete review.view; // it is for the page, and may change
    return review;
  }

  /**
   * The answer of `chuhe solve`.
   * @param {Board | string} position
   * @param {SearchOptions & {mate?: number, checks_only?: boolean, shortest?: boolean}} options
   * @returns {Promise<Solution>}
   */
  async solve(position, options = {}) {
    const { fields, signal } = questionOf(position, options, SOLVING);
    return this.#worker.call("solve", fields, signal);
  }

  /** Stops all work, and frees the engine's memory. A later request starts it again. */
  close() {
    this.#worker.close();
  }

  /**
   * @param {Record<string, any>} fields
   * @param {AbortSignal | undefined} signal
   */
  async *#answers(fields, signal) {
    signal?.throwIfAborted();
    const left = new AbortController();
    signal?.addEventListener("abort", () => left.abort(signal.reason), { signal: left.signal });
    /** @type {Analysis[]} */
    const unread = [];
    let wake = () => {};
    let isOver = false;
    const hear = (/** @type {Analysis} */ analysis) => {
      unread.push(analysis);
      wake();
    };
    const last = this.#worker.call("analysis", fields, left.signal, hear);
    const end = () => {
      isOver = true;
      wake();
    };
    last.then(end, end);
    try {
      while (!isOver || unread.length > 0) {
        if (unread.length === 0) await new Promise((resolve) => (wake = () => resolve(undefined)));
        yield* unread.splice(0);
      }
      yield await last;
    } finally {
      left.abort();
    }
  }
}
