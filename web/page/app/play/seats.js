// The tokens of the seats that this browser holds.

import { store, stored } from "../storage.js";

/** @type {Map<string, string>} for a browser that stores nothing */
const sinceLoading = new Map();

/** @param {string} id */
export function tokenFor(id) {
  return sinceLoading.get(id) ?? stored(`seat.${id}`, "");
}

/** @param {import("../types.js").LiveGame} game */
export function keepSeat({ id, token = "" }) {
  sinceLoading.set(id, token);
  store(`seat.${id}`, token);
}
