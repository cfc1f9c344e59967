// The data inside a report, which web/report_data.cpp writes. A side is 0 for Red and 1 for Black.

/** @typedef {{moves: string, text: string}} Line the moves in ICCS and as they are shown, with spaces between */
/** @typedef {{source: string, index: number, title: string, fen: string, line: Line}} Heading */
/** @typedef {Heading & {verdict: string}} AnalysedPosition */

/**
 * @typedef {object} Mark
 * @property {number} ply from 0
 * @property {string} label
 * @property {string} cause
 * @property {string} bestScore
 * @property {Line} better
 * @property {Line} refutation
 */

/**
 * @typedef {object} Review
 * @property {string[]} players
 * @property {string} date
 * @property {string} result
 * @property {string} opening
 * @property {(number | null)[]} accuracy
 * @property {string} scores after each ply, with "|" between
 * @property {number[]} points Red's, after each ply
 * @property {Mark[]} marks
 * @property {Record<string, string>} comments the author's, by the number of plies played
 */
/** @typedef {Heading & Review} Game */

/** @typedef {{accuracy: number | null, moves: number}} Accuracy */
/** @typedef {Accuracy & {name: string, games: number, wins: number, draws: number, losses: number}} Share */

/**
 * @typedef {object} Details
 * @property {{game: number, side: number}[]} seats by date
 * @property {Share[]} colours
 * @property {Accuracy[]} phases
 * @property {(Share & {side: number})[]} openings
 * @property {Share[]} periods
 * @property {Record<string, number>} labels
 * @property {{kind: string, name: string, count: number}[]} causes
 * @property {{game: number, ply: number}[]} workbook
 */
/** @typedef {Share & Details} Player */

/**
 * @typedef {object} Report
 * @property {Game[]} games
 * @property {AnalysedPosition[]} positions
 * @property {Player[]} players
 * @property {string[]} problems
 * @property {Record<string, {name: string, symbol: string, leastLoss: number}>} labels
 * @property {boolean} traditional
 */

export {};
