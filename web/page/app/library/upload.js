// Adding files to the library.

import { html, refill } from "../../common/dom.js";
import { counted, say } from "../../common/language.js";
import { askOnce } from "../engine.js";
import { isRefusal } from "../refusal.js";
import { button, faint, row } from "../widgets.js";

/** @typedef {{total: number, added: number, duplicates: number, partly_read: number, refused: number, problems: string[], encoding_notes: string[]}} Added */

const MOST_PROBLEMS = 100;

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile)
    return [await new Promise((take, fail) => /** @type {FileSystemFileEntry} */ (entry).file(take, fail))];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((take, fail) => reader.readEntries(take, fail));
    if (entries.length === 0) return files;
    for (const inner of entries) files.push(...(await filesIn(inner)));
  }
}

/**
 * With those inside folders.
 * @param {DataTransfer} data
 */
async function droppedFiles(data) {
  const entries = Array.from(data.items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? (await Promise.all(entries.map(filesIn))).flat() : Array.from(data.files);
}

/** Sends files one after another, and keeps the sum of what became of their games. */
export class Upload {
  #bar = html("progress", { max: 1, hidden: true, "aria-label": say("Progress", "进度") });
  #status = html("p", { role: "status" });
  #problems = html("div", { class: "faint" });
  #sum = { added: 0, duplicates: 0, partly_read: 0, refused: 0 };
  #queue = Promise.resolve();
  #onAdded;
  #signal;

  /**
   * @param {() => void} onAdded
   * @param {AbortSignal} signal
   */
  constructor(onAdded, signal) {
    this.#onAdded = onAdded;
    this.#signal = signal;
    const picker = html("input", {
      type: "file",
      multiple: true,
      hidden: true,
      onchange: () => {
        this.#add(Array.from(picker.files ?? []));
        picker.value = "";
      },
    });
    document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
    document.addEventListener(
      "drop",
      async (event) => {
        event.preventDefault();
        if (event.dataTransfer) this.#add(await droppedFiles(event.dataTransfer));
      },
      { signal },
    );
    this.element = html(
      "div",
      { class: "drop" },
      row(
        button(say("Add files…", "添加棋谱…"), () => picker.click()),
        faint(
          html("span", { class: "for-mouse" }, say("or drop files and folders here: ", "或把文件、文件夹拖到这里：")),
          say("PGN, XQF, CBL, zip and more", "PGN、XQF、CBL、zip 等"),
        ),
        picker,
      ),
      this.#bar,
      this.#status,
      this.#problems,
    );
  }

  /** @param {File[]} files */
  #add(files) {
    if (files.length === 0) return;
    const start = () => this.#sendAll(files);
    this.#queue = this.#queue.then(start, start);
  }

  /** @param {File[]} files */
  async #sendAll(files) {
    this.#sum = { added: 0, duplicates: 0, partly_read: 0, refused: 0 };
    refill(this.#problems);
    this.#bar.hidden = false;
    for (const [index, file] of files.entries()) {
      // Sending is the smaller part of the wait.
      const show = (/** @type {{sent?: number, share?: number, total?: number}} */ { sent, share, total }) => {
        if (sent === undefined && share === undefined) return;
        this.#bar.value = (index + (share === undefined ? 0.2 * (sent ?? 0) : 0.2 + 0.8 * share)) / files.length;
        refill(this.#status, `${file.name}${total ? ` · ${counted(total, "game", "局")}` : ""}`);
      };
      show({ sent: 0 });
      try {
        this.#note(await askOnce("library/import", { bytes: file, name: file.name }, this.#signal, show));
      } catch (error) {
        if (!isRefusal(error)) throw error;
        this.#sum.refused++;
        this.#list([`${file.name}: ${error.message}`]);
      }
    }
    this.#bar.hidden = true;
    const { added, duplicates, partly_read: partly, refused } = this.#sum;
    refill(
      this.#status,
      say(
        `Added ${counted(added, "game", "")}. Duplicates: ${duplicates}. Partly read: ${partly}. Refused: ${refused}.`,
        `新增 ${added} 局。重复 ${duplicates}，部分读入 ${partly}，无法读取 ${refused}。`,
      ),
    );
    this.#onAdded();
  }

  /** @param {Added} answer */
  #note(answer) {
    for (const name of /** @type {const} */ (["added", "duplicates", "partly_read", "refused"]))
      this.#sum[name] += answer[name];
    this.#list([...answer.problems, ...answer.encoding_notes]);
  }

  /** @param {string[]} problems */
  #list(problems) {
    const room = Math.max(MOST_PROBLEMS - this.#problems.childElementCount, 0);
    this.#problems.append(...problems.slice(0, room).map((text) => html("div", {}, text)));
  }
}
