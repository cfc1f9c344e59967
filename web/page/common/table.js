import { html } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string[]} headings one that starts with ">" is for numbers
 * @param {(Child | Child[])[][]} rows
 */
export function table(headings, rows) {
  const alignment = (/** @type {number} */ column) => ({ class: headings[column].startsWith(">") && "number" });
  const head = html(
    "tr",
    {},
    headings.map((text, column) => html("th", alignment(column), text.replace(/^>/, ""))),
  );
  const body = rows.map((cells) =>
    html(
      "tr",
      {},
      cells.map((cell, column) => html("td", alignment(column), cell)),
    ),
  );
  return html("table", {}, html("thead", {}, head), html("tbody", {}, body));
}
