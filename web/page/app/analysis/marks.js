/** @type {Record<string, string>} */
export const MARK_OF_LABEL = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export const LABEL_OF_MARK = Object.fromEntries(Object.entries(MARK_OF_LABEL).map(([label, mark]) => [mark, label]));
