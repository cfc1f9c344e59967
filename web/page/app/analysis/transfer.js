// Games in and out: the dialogs, pasting and dropping.

import { html } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { importItems, post } from "../api.js";
import { button, choice, copyable, faint, field, isForControl, openDialog, row, tell } from "../widgets.js";

/** @typedef {import("../types.js").Item} Item */
/** @typedef {(imported: import("../types.js").Imported) => unknown} Receiver */

/**
 * @param {Receiver} receive
 * @param {AbortSignal} signal
 */
export function takePastesAndDrops(receive, signal) {
  const take = async (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    const content = data?.files[0] ?? data?.getData("text");
    if (!content || (typeof content === "string" && isForControl(event))) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    receive(await importItems(content));
  };
  document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  document.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
}

/** @param {Receiver} receive */
export function openImport(receive) {
  const take = async (/** @type {File | string} */ content) => {
    const imported = await importItems(content, encoding.value);
    dialog.close();
    receive(imported);
  };
  const text = html("textarea", {
    rows: 8,
    "aria-label": say("Text", "文本"),
    placeholder: say("Paste a FEN, a game or a list of moves", "粘贴 FEN、棋谱或着法"),
  });
  const encoding = choice(
    [
      ["", say("Detect", "自动识别")],
      ["utf-8", "UTF-8"],
      ["gbk", say("GBK (simplified)", "GBK（简体）")],
      ["big5", say("Big5 (traditional)", "Big5（繁体）")],
    ],
    "",
  );
  const picker = html("input", { type: "file", hidden: true, onchange: (event) => take(event.target.files[0]) });
  const dialog = openDialog(
    say("Import", "导入"),
    text,
    row(
      button(say("Read the text", "读取文本"), () => take(text.value), { class: "main" }),
      button(say("Choose a file…", "选择文件…"), () => picker.click()),
      picker,
    ),
    field(say("File encoding", "文件编码"), encoding),
    faint(
      say(
        "PGN, XQF, CBR, CBL, DhtmlXQ, zip and more. You can also paste or drop onto the page.",
        "支持 PGN、XQF、CBR、CBL、东萍、zip 等。也可以直接粘贴或拖到页面上。",
      ),
    ),
  );
}

/**
 * Empty, unless the file's encoding had to be guessed.
 * @param {import("../types.js").Imported} imported
 */
export function encodingNote({ encoding_notes: notes }) {
  const advice = say(
    "If names or comments are garbled, import it again and choose its encoding.",
    "如果名字或注释是乱码，请重新导入并选择编码。",
  );
  return notes.length === 0 ? "" : [...notes, advice].join(" · ");
}

/**
 * Opens the only item, or asks which. What could not be read is said, never dropped.
 * @param {import("../types.js").Imported} imported
 * @param {(item: Item) => unknown} open
 */
export function chooseItem(imported, open) {
  const { items } = imported;
  const take = (/** @type {Item} */ item) => {
    const problems = [item.error, ...(item.warnings ?? []), encodingNote(imported)].filter(Boolean);
    if (item.status !== "refused") document.querySelector("dialog")?.close();
    if (item.status !== "refused") open(item);
    if (problems.length > 0) tell(problems.join(" "));
  };
  if (items.length === 0) return tell(say("There is no game or position in that.", "里面没有棋谱或局面。"));
  if (items.length === 1) return take(items[0]);
  const entries = items.map((item, index) =>
    html(
      "div",
      {},
      button(`${index + 1}. ${item.title || item.fen || ""}`, () => take(item), { class: "move" }),
      item.error && faint(item.error),
    ),
  );
  openDialog(say("Choose one", "请选择一局"), html("div", { class: "scrolls" }, entries));
}

/**
 * @param {Item} game
 * @param {string} fen
 * @param {string} link
 */
export function openExport(game, fen, link) {
  const download = async (/** @type {string} */ format, /** @type {string} */ name) => {
    const { text, bytes } = await post("/export", { game, format });
    const href = URL.createObjectURL(new Blob([text ?? new Uint8Array(bytes)]));
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  openDialog(
    say("Export", "导出"),
    copyable("FEN", fen),
    copyable(say("Link", "链接"), link),
    row(
      button("PGN", () => download("pgn", "chuhe.pgn")),
      button("XQF", () => download("xqf", "chuhe.xqf")),
      button(say("DhtmlXQ", "东萍 DhtmlXQ"), () => download("dhtmlxq", "chuhe.txt")),
    ),
  );
}
