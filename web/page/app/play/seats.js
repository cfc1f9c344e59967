// The tokens of the seats that this browser holds.

import { store, stored } from "../storage.js";

/** @type {Map<string, string>} for a browser that stores nothing */
const sinceLoading = new Map();

/** @param {string} id */
export function tokenFor(id) {
  return sinceLoading.get(id) ?? stored(`seat.${id}`, "");
}

/** @param {{id: string, token?: string}} game */
export function keepSeat({ id, token = "" }) {
  sinceLoading.set(id, token);
  store(`seat.${id}`, token);
}

/**
 * The token with which to join. It is kept before it is sent, so that a lost answer does not lose the seat.
 * @param {string} id
 */
export function tokenToJoin(id) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = tokenFor(id) || Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  keepSeat({ id, token });
  return token;
}
