// Choosing among the games of a file. The tab keeps the last such file, so that the user can come back for another.

import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { matcherFor } from "../../common/search.js";
import { tell } from "../notices.js";
import { wording } from "../settings.js";
import { randomId } from "../storage.js";
import { studyOf } from "../study/shelf.js";
import { addressOf, button, faint, openDialog } from "../widgets.js";
import { encodingNote } from "./transfer.js";

/** @typedef {import("../types.js").Imported} Imported */
/** @typedef {Imported & {id: string, query: string, wording: string}} OpenFile */

const KEY = "chuhe.1.file";

/** @type {OpenFile | null} */
let file = null;
try {
  file = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
} catch {
  // The user still has the file itself.
}

function keepFile() {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(file));
  } catch {
    // Likewise.
  }
}

/**
 * What could not be read is said, never dropped.
 * @param {Imported} imported
 * @param {number} index
 * @param {OpenFile} [from]
 */
function openItem(imported, index, from) {
  const item = imported.items[index];
  if (item.status !== "refused") {
    const study = studyOf(item, from && { origin: `file ${from.id} ${index}` }, from?.wording);
    if (item.moves.length > 0) study.changeLook({ tab: "review" });
    location.assign(addressOf("analysis", { study: study.id, fen: item.moves.length > 0 ? "" : item.fen }));
  } else if (item.fen) {
    location.assign(addressOf("editor", { fen: item.fen }));
  }
  if (item.fen) document.querySelector("dialog")?.close();
  const problems = [item.error, ...(item.warnings ?? []), encodingNote(imported)].filter(Boolean);
  if (problems.length > 0) tell(problems.join(" "));
}

/** @param {OpenFile} open */
function openPicker(open) {
  const list = html("div", { class: "picker" });
  const count = html("p", { class: "faint", role: "status" });
  const entries = open.items.map((item, index) => {
    const text = `${index + 1}. ${item.title || item.fen || ""} ${item.result?.replace("*", "") ?? ""}`;
    const choose = () => {
      keepFile();
      openItem(open, index, open);
    };
    return { text, element: html("div", {}, button(text, choose), item.error && faint(item.error)) };
  });
  const draw = () => {
    open.query = search.value;
    const matches = matcherFor(open.query, open.folding);
    const found = entries.filter(({ text }) => matches(text));
    refill(
      list,
      found.map(({ element }) => element),
    );
    refill(count, `${found.length} / ${entries.length}`);
  };
  const search = html("input", {
    type: "search",
    value: open.query,
    placeholder: say("Search", "搜索"),
    "aria-label": say("Search", "搜索"),
    oninput: draw,
  });
  draw();
  openDialog(say("Choose one", "请选择一局"), search, count, list);
}

/**
 * Where no player is named, the file's name may be all that tells the game from others.
 * @param {Imported["items"][number]} item
 * @param {string} fileName
 */
function titleOf({ title = "", tags }, fileName) {
  const stem = fileName.replace(/\.\w+$/, "");
  const namesPlayer = /[^?.]/.test(`${tags?.Red ?? ""}${tags?.Black ?? ""}`);
  return namesPlayer || title.includes(stem) ? title : [stem, title].filter(Boolean).join(" · ");
}

/**
 * Opens the only item as a new study, or asks which.
 * @param {Imported} imported
 * @param {string} fileName
 */
export function openImported(imported, fileName = "") {
  if (imported.items.length === 0) return tell(say("There is no game or position in that.", "里面没有棋谱或局面。"));
  const [first] = imported.items;
  if (imported.items.length === 1)
    return openItem({ ...imported, items: [{ ...first, title: titleOf(first, fileName) }] }, 0);
  return openPicker((file = { ...imported, id: randomId(12), query: "", wording: wording() }));
}

export function backToFileButton() {
  const open = file;
  return open && button(say("Other games", "选另一局"), () => openPicker(open));
}
