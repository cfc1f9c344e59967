export { Board } from "./board.js";
export { Engine } from "./engine.js";
export { ChuheError } from "./error.js";
export { readGames, writeGame } from "./games.js";
export * from "./types.js";
