// The page's side of file-worker.js: telling the user when a file cannot be stored or read.

import { portOf } from "../../bindings/wasm/package/runtime.js";
import { showNotice } from "../page/app/notices.js";
import { Refusal } from "../page/app/refusal.js";
import { say } from "../page/common/language.js";

/** @typedef {import("./file-worker.js").FileState} FileState */

/** @type {FileState} */
const SOUND = { isUnsaved: false, readFault: null, mayBackUp: true };

/** @param {FileState} state */
function troubleOf({ isUnsaved, readFault }) {
  if (readFault === "outdated") {
    return say(
      "A later version of chuhe has your games. Reload the page: what you play here is not saved.",
      "你的棋局已由更新的楚河接管。请刷新页面：在这里下的棋不会保存。",
    );
  }
  if (readFault) {
    return say(
      "This browser's stored games cannot be read just now, and new ones may not be saved. Restart the browser.",
      "暂时无法读取浏览器里保存的棋局，新的棋局也可能无法保存。请重新打开浏览器。",
    );
  }
  if (!isUnsaved) return "";
  return say(
    "This browser's storage is full or turned off, so your latest games are not saved. Save a backup, under Settings.",
    "浏览器的存储已满或被禁用，最近的棋局没有保存。请到“设置”里保存备份。",
  );
}

function tellOfLoss() {
  const message = say(
    "The engine had to start again, and the games that could not be saved are lost.",
    "引擎不得不重新启动，没能保存的棋局已经丢失。",
  );
  showNotice("lost games", message);
}

export class FileWatch {
  #state = SOUND;
  #notice = Symbol();

  constructor() {
    addEventListener("beforeunload", (event) => {
      if (this.isUnsaved) event.preventDefault();
    });
  }

  get isUnsaved() {
    return this.#state.isUnsaved;
  }

  /** @type {import("../../bindings/wasm/package/runtime.js").StartWorker} */
  startWorker = (onMessage, onFault) => {
    const port = portOf(
      new Worker(new URL("./file-worker.js", import.meta.url), { type: "module" }),
      (message) => (message.fileState ? this.#show(message.fileState) : onMessage(message)),
      onFault,
    );
    const close = () => {
      if (this.isUnsaved) tellOfLoss();
      this.#show(SOUND);
      port.close();
    };
    return { ...port, close };
  };

  refuseBackupIfPartial() {
    if (this.#state.mayBackUp) return;
    throw new Refusal(say("No backup was made. ", "没有生成备份。") + troubleOf(this.#state), "storage");
  }

  /** @param {FileState} state */
  #show(state) {
    this.#state = state;
    showNotice(this.#notice, troubleOf(state));
  }
}
