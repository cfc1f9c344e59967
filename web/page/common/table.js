import { html } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string[]} headings one that starts with ">" is for numbers
 * @param {(Child | Child[])[][]} rows
 * @param {boolean} stacks whether on a phone each row becomes a few lines
 */
export function table(headings, rows, stacks = headings.length > 4) {
  const alignment = (/** @type {number} */ column) => ({ class: headings[column].startsWith(">") && "number" });
  const nameOf = (/** @type {number} */ column) => headings[column].replace(/^>/, "");
  const head = html(
    "tr",
    {},
    headings.map((text, column) => html(text ? "th" : "td", alignment(column), nameOf(column))),
  );
  const body = rows.map((cells) =>
    html(
      "tr",
      {},
      cells.map((cell, column) => html("td", { ...alignment(column), "data-heading": nameOf(column) }, cell)),
    ),
  );
  return html("table", { class: stacks && "stacks" }, html("thead", {}, head), html("tbody", {}, body));
}
