/**
 * The words in the page's language. Both are written side by side, so neither can be forgotten.
 * @param {string} english
 * @param {string} chinese
 */
export function say(english, chinese) {
  return document.documentElement.lang.startsWith("zh") ? chinese : english;
}

/** @param {number} side 0 for Red, 1 for Black */
export function sideName(side) {
  return side === 0 ? say("Red", "红方") : say("Black", "黑方");
}

/**
 * @param {number} count
 * @param {string} noun whose plural ends in s
 * @param {string} measure
 */
export function counted(count, noun, measure) {
  const number = count.toLocaleString("en");
  return say(`${number} ${noun}${count === 1 ? "" : "s"}`, `${number} ${measure}`);
}
