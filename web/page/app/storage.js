// What the browser keeps between visits. The version of the formats is part of each key.

import { say } from "../common/language.js";
import { showNotice } from "./notices.js";

const PREFIX = "chuhe.1.";

/** @type {Map<string, string>} what the browser would not take, which so lasts only while the page is open */
const unsaved = new Map();

function showTrouble() {
  const message = say(
    "This browser's storage is full or turned off, so your latest work is not saved. Export it, or delete some studies.",
    "浏览器的存储已满或被禁用，最近的改动没有保存。请先导出，或删除一些研究。",
  );
  showNotice("storage", unsaved.size > 0 ? message : "");
}

/**
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {T}
 */
export function stored(name, usual) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} false if the browser has no room, or keeps nothing
 */
export function store(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  showTrouble();
  return !unsaved.has(name);
}

/**
 * Needs no room for both at once. The old goes only if the new is sure to fit.
 * @param {string} oldName
 * @param {string} name
 * @param {unknown} value at least as large as the old one
 * @returns {boolean} as for `store`
 */
export function storeInPlaceOf(oldName, name, value) {
  const bytesOf = (/** @type {string} */ text) => new Blob([text]).size;
  try {
    // Spaces after the old text change nothing, but show that there is room for the difference.
    const old = localStorage.getItem(PREFIX + oldName)?.trimEnd() ?? "";
    localStorage.setItem(PREFIX + oldName, old + " ".repeat(bytesOf(name + JSON.stringify(value)) - bytesOf(old)));
    localStorage.removeItem(PREFIX + oldName);
  } catch {
    // The old one stays, and `store` tells the user.
  }
  return store(name, value);
}

/** @param {string} name */
export function forget(name) {
  unsaved.delete(name);
  if (storedKeys().includes(PREFIX + name)) localStorage.removeItem(PREFIX + name);
  for (const [waiting, text] of [...unsaved]) store(waiting, JSON.parse(text));
  showTrouble();
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function storedNames() {
  const saved = storedKeys().flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  return [...new Set([...saved, ...unsaved.keys()])];
}

/**
 * Things of one kind have a key each, such as "seat.ID", so that two tabs never write over each other's.
 * @param {string} kind
 * @returns {string[]} their IDs
 */
export function storedIds(kind) {
  const start = `${kind}.`;
  return storedNames().flatMap((name) => (name.startsWith(start) ? name.slice(start.length) : []));
}

/** @returns {Record<string, unknown>} by name */
export function allStored() {
  const values = storedNames().map((name) => [name, stored(name, null)]);
  return Object.fromEntries(values.filter(([, value]) => value !== null));
}

/** @param {(name: string) => void} listener hears what another tab has changed */
export function onStoredElsewhere(listener) {
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(PREFIX)) return;
    unsaved.delete(key.slice(PREFIX.length));
    listener(key.slice(PREFIX.length));
  });
}

/** @param {number} digits hexadecimal */
export function randomId(digits) {
  return Array.from(crypto.getRandomValues(new Uint8Array(digits)), (byte) => (byte % 16).toString(16)).join("");
}

addEventListener("beforeunload", (event) => {
  if ([...unsaved.keys()].some((name) => name.startsWith("studies."))) event.preventDefault();
});
