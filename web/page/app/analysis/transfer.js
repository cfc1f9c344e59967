// Games in and out: the dialogs, pasting and dropping.

import { html } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { ask, importItems } from "../engine.js";
import { isPicture, openPicture } from "../pictures/scan.js";
import { button, choice, copyable, download, faint, field, isForControl, openDialog, row } from "../widgets.js";

/** @typedef {(imported: import("../types.js").Imported, fileName: string) => void} Receiver */

/**
 * A bare FEN that is refused comes back without itself. It is put in, so that the editor can show it.
 * @param {File | string} content
 */
export async function readItems(content, encoding = "") {
  const imported = await importItems(content, encoding);
  const [fen] = (typeof content === "string" && /(\w+\/){5,}\w+( [wb])?/.exec(content)) || [];
  if (fen && imported.items.length === 1) imported.items[0] = Object.assign({ fen, final_fen: fen }, imported.items[0]);
  return imported;
}

const nameOf = (/** @type {File | string} */ content) => (typeof content === "string" ? "" : content.name);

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
    if (isPicture(content)) await openPicture(content);
    else receive(await readItems(content), nameOf(content));
  };
  document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  document.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
}

/** @param {Receiver} receive */
function openImport(receive) {
  const take = async (/** @type {File | string} */ content) => {
    if (isPicture(content)) return openPicture(content).then(() => dialog.close());
    const imported = await readItems(content, encoding.value);
    dialog.close();
    receive(imported, nameOf(content));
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
        "PGN, XQF, CBR, CBL, DhtmlXQ, zip, a picture of a board, and more.",
        "支持 PGN、XQF、CBR、CBL、东萍、zip、棋盘图片等。",
      ),
      html(
        "span",
        { class: "for-mouse" },
        say(" You can also paste or drop onto the page.", "也可以直接粘贴或拖到页面上。"),
      ),
    ),
  );
}

/** @param {Receiver} receive */
export function importButton(receive, text = say("Import", "导入")) {
  return button(text, () => openImport(receive));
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
 * @param {import("../study/study.js").Study} study
 * @param {string} fen
 * @param {string} link
 */
export function openExport(study, fen, link) {
  const encoding = choice(
    [
      ["utf-8", "UTF-8"],
      ["gbk", say("GBK (for older programs)", "GBK（旧的象棋软件）")],
    ],
    "utf-8",
  );
  const save = async (/** @type {string} */ format, /** @type {string} */ extension) => {
    const { text, bytes } = await ask("export", { game: study.tree.toItem(), format, gbk: encoding.value === "gbk" });
    download(`${study.name || "chuhe"}.${extension}`, text ?? new Uint8Array(bytes));
  };
  openDialog(
    say("Export", "导出"),
    copyable("FEN", fen),
    copyable(say("Link", "链接"), link),
    field(say("File encoding", "文件编码"), encoding),
    row(
      button("PGN", () => save("pgn", "pgn")),
      button("XQF", () => save("xqf", "xqf")),
      button(say("DhtmlXQ", "东萍 DhtmlXQ"), () => save("dhtmlxq", "txt")),
    ),
  );
}
