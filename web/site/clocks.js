// When each mover's flag falls. A worker forgets when a turn began whenever it loads another tab's save, so the open
// tabs keep that between them. It ends with the last of them.

/** @typedef {{version: number, ply: number, falls: number | null}} Flag */

/** @type {Map<string, Flag>} by the game's id */
const flags = new Map();
const otherTabs = new BroadcastChannel("chuhe.clocks");

/**
 * Of one turn the earliest word holds, and of two turns the later.
 * @param {string} id
 * @param {Flag} flag
 */
function note(id, flag) {
  const known = flags.get(id);
  if (known && known.version > flag.version) return;
  const falls = known?.ply === flag.ply && known.falls && flag.falls ? Math.min(known.falls, flag.falls) : flag.falls;
  flags.set(id, { ...flag, falls });
}

// A new tab sends null, to be told of them all.
otherTabs.onmessage = (/** @type {MessageEvent} */ { data }) => {
  if (data === null) otherTabs.postMessage([...flags]);
  else for (const [id, flag] of data) note(id, flag);
};
otherTabs.postMessage(null);

/** @param {import("../page/app/types.js").LiveGame} game */
export function noteClock(game) {
  const { milliseconds, level } = game[game.turn];
  if (milliseconds === null) return;
  // The engine must not lose on time because the device has slept.
  const falls = game.clocks_run && !level ? Date.now() + milliseconds : null;
  note(game.id, { version: game.version, ply: game.plies, falls });
  otherTabs.postMessage([[game.id, flags.get(game.id)]]);
}

/**
 * What a request about that game says of its clock; api/games.cpp reads it.
 * @param {string} id
 */
export function clockFields(id) {
  const flag = flags.get(id);
  return flag?.falls ? { flag_ply: flag.ply, flag_falls: flag.falls } : {};
}
