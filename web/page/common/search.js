/**
 * Whether a text has every word of the query, in either script and any case.
 * @param {string} query
 * @param {Record<string, string>} folding the simplified form of each character that may come up
 * @returns {(text: string) => boolean}
 */
export function matcherFor(query, folding) {
  const fold = (/** @type {string} */ text) =>
    Array.from(text.normalize("NFKC").toLowerCase(), (character) => folding[character] ?? character).join("");
  const words = fold(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return () => true;
  return (text) => {
    const folded = fold(text).replace(/\s/g, "");
    return words.every((word) => folded.includes(word));
  };
}
