// The secrets by which this browser holds its seats and its names.

import { forget, randomId, store, stored, storedIds } from "../storage.js";

/** @param {string} id */
export function tokenFor(id) {
  return stored(`seat.${id}`, "");
}

/**
 * The token with which to start or join a game. It is kept before it is sent, so that a lost answer does not lose the seat.
 * @param {string} id
 */
export function takeSeat(id) {
  const token = tokenFor(id) || randomId(32);
  store(`seat.${id}`, token);
  return token;
}

/** @param {string} id */
export function leaveSeat(id) {
  forget(`seat.${id}`);
}

export function hasSeats() {
  return storedIds("seat").length > 0;
}

/** A browser that stores nothing claims no name, or it would lock itself out of it. */
export function ownerKey() {
  const key = stored("owner", randomId(32));
  return store("owner", key) ? key : undefined;
}
