// What the browser keeps between visits. The version is part of each key.

/**
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {T}
 */
export function stored(name, usual) {
  try {
    return JSON.parse(localStorage.getItem(`chuhe.1.${name}`) ?? "null") ?? usual;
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
  try {
    localStorage.setItem(`chuhe.1.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
