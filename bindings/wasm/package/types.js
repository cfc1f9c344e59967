// The options and answers. Their fields are those of the HTTP API; the answers have more than are named here.

/** @typedef {"iccs" | "wxf" | "chinese" | "traditional"} Notation */
/** @typedef {"1-0" | "0-1" | "1/2-1/2" | "*"} Result */

/**
 * @typedef {object} Wording
 * @property {"en" | "zh"} [lang] of messages and descriptions
 * @property {Notation} [notation] of `san`; by default "wxf", or in Chinese "chinese"
 */

/**
 * @typedef {object} RuleOptions
 * @property {"asian" | "chinese" | "checks-only"} [rules]
 * @property {number} [move_limit] plies without a capture; 0 for no limit
 */

/**
 * @typedef {object} Limits the first that is reached ends a search
 * @property {number} [depth]
 * @property {number} [nodes]
 * @property {number} [time] in milliseconds
 * @property {AbortSignal} [signal] it stops the search, and throws its reason
 */

/** @typedef {Limits & RuleOptions & Wording} SearchOptions */

/**
 * @typedef {object} Questions
 * @property {number} [lines] how many of the best moves
 * @property {string | string[]} [only]
 * @property {string | string[]} [exclude]
 * @property {boolean} [fresh] clears the hash table first, so that the answer is the same every time
 * @property {boolean} [explain]
 * @property {boolean} [threat]
 * @property {string} [why] a move
 */

/** @typedef {SearchOptions & Questions} AnalysisOptions */

/** @typedef {{cp?: number, mate?: number, [other: string]: any}} Score from Red's side */
/** @typedef {{result: Result, rule: string, reason: string}} Outcome */
/** @typedef {{result: Result, rule: string | null, reason: string, ply: number, fen: string, motifs: string[], [other: string]: any}} Ruling */
/** @typedef {{move: string, score: Score, pv: string[], san: string[], words: string, wdl: {red: number, draw: number, black: number}, verdict: string, [other: string]: any}} Line */
/** @typedef {{fen: string, best: string | null, depth: number, nodes: number, seconds: number, lines: Line[], [other: string]: any}} Analysis */
/** @typedef {{fen: string, moves: string[], san?: string[], tags?: Record<string, string>, result?: Result, error?: string, [other: string]: any}} Game */
/** @typedef {{move: string, score: Score, best: string, loss: number, label: string | null, [other: string]: any}} Ply */
/** @typedef {Game & {plies: Ply[]}} Review */
/** @typedef {{status: "mate" | "no_mate" | "unknown", mate: number | null, pv: string[], san: string[], text: string, [other: string]: any}} Solution */

export {};
