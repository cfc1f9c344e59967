// A worker whose session has an SQLite file. The file is in memory, and is stored before any answer is given.

import { ChuheError } from "../../bindings/wasm/package/error.js";
import { serve } from "../../bindings/wasm/package/serve.js";
import { readIfChanged, writeUnlessChanged } from "./file-store.js";

/** Where SQLite's header counts the file's changes. */
const CHANGE_COUNTER_AT = 24;
const MOST_RERUNS = 10;

/**
 * It is sent before each answer or refusal, as `fileState`.
 * @typedef {object} FileState
 * @property {boolean} isUnsaved some work is only in this worker's memory
 * @property {"outdated" | "unreadable" | null} readFault why what is stored could not be read
 * @property {boolean} mayBackUp
 */

class KeptFile {
  /** @type {string | undefined} */
  #stamp;
  /** @type {string | undefined} of a stored file that could not take this one's unsaved work */
  #passedStamp;
  /** The count of changes in what is stored. */
  #savedCount = "";
  #isOpen = false;
  #isUnsaved = false;
  /** @type {FileState["readFault"]} */
  #readFault = null;
  #instance;
  #settings;
  #path;

  /**
   * @param {import("../../bindings/wasm/package/instance.js").Instance} instance
   * @param {Record<string, any>} settings
   */
  constructor(instance, settings) {
    this.#instance = instance;
    this.#settings = settings;
    this.#path = settings.games ?? settings.library;
  }

  /** @returns {FileState} */
  get state() {
    // A backup would lack what cannot be read. But it is the only way out for work on a file that was read before.
    const mayBackUp = !this.#readFault || (this.#isUnsaved && this.#stamp !== undefined);
    return { isUnsaved: this.#isUnsaved, readFault: this.#readFault, mayBackUp };
  }

  /**
   * If another tab has changed the file meanwhile, the request is run again on that.
   * @param {() => any} run
   */
  async handle(run) {
    for (let reruns = 0; ; reruns++) {
      await this.#catchUp();
      let answer, refusal;
      try {
        answer = run();
      } catch (error) {
        // An import that was stopped keeps what it has added. After a crash, the file is not to be trusted.
        if (!(error instanceof ChuheError)) throw error;
        refusal = error;
      }
      const outcome = await this.#save().catch(() => "failed");
      // Unsaved work is carried over, and this request's would then be done twice.
      if (outcome === "overtaken" && !this.#isUnsaved && !this.#readFault && reruns < MOST_RERUNS) continue;
      this.#isUnsaved = outcome !== "saved";
      postMessage({ fileState: this.state });
      if (refusal) throw refusal;
      return answer;
    }
  }

  async #catchUp() {
    this.#readFault = null;
    const stored = await readIfChanged(this.#path, this.#passedStamp ?? this.#stamp).catch((error) => {
      const isTurnedOff = !globalThis.indexedDB || error?.name === "SecurityError";
      if (!isTurnedOff) this.#readFault = error?.name === "VersionError" ? "outdated" : "unreadable";
    });
    if (stored && this.#isUnsaved) this.#carryOverTo(stored);
    else if (stored) [this.#stamp, this.#savedCount] = [stored.stamp, this.#open(stored.bytes)];
    else if (!this.#isOpen) this.#open();
  }

  /**
   * @param {Uint8Array} [bytes] by default, the file stays as it is
   * @returns {string} their count of changes
   */
  #open(bytes) {
    this.#instance.exports.closeSession();
    this.#isOpen = false;
    if (bytes) this.#instance.files.writeFile(this.#path, bytes, { canOwn: true });
    const count = this.#changeCount();
    this.#instance.call("openSession", this.#settings);
    this.#isOpen = true;
    if (count !== "") return count;
    // A new file is not worth saving while it is empty. The library's is made by its first request.
    if (this.#isLibrary) this.#ask("library/backup", {});
    return (this.#savedCount = this.#changeCount());
  }

  get #isLibrary() {
    return "library" in this.#settings;
  }

  /**
   * @param {string} route
   * @param {object} fields
   */
  #ask(route, fields) {
    return this.#instance.call("callSession", fields, { route });
  }

  /**
   * Adds this file to another tab's, as a backup would. Failing that, this one stays, and stays unsaved.
   * @param {{stamp: string, bytes: Uint8Array}} stored
   */
  #carryOverTo({ stamp, bytes }) {
    const own = this.#instance.files.readFile(this.#path);
    try {
      const batches = [];
      for (let after = 0; after !== null; after = batches.at(-1).last) {
        batches.push(this.#ask(this.#isLibrary ? "library/backup" : "game/backup", { after }));
      }
      const count = this.#open(bytes);
      for (const batch of batches) {
        if (!this.#isLibrary) this.#ask("game/restore", { backup: batch });
        else if (batch.text) this.#ask("library/import", { text: batch.text, name: "library.jsonl" });
      }
      [this.#stamp, this.#passedStamp, this.#savedCount] = [stamp, undefined, count];
    } catch (error) {
      if (!(error instanceof ChuheError)) throw error;
      this.#passedStamp = stamp;
      this.#open(own);
    }
  }

  async #save() {
    const count = this.#changeCount();
    if (count === this.#savedCount) return "saved";
    const stamp = await writeUnlessChanged(this.#path, this.#stamp, this.#instance.files.readFile(this.#path));
    if (!stamp) return "overtaken";
    [this.#stamp, this.#savedCount] = [stamp, count];
    return "saved";
  }

  #changeCount() {
    const { files } = this.#instance;
    if (!files.analyzePath(this.#path).exists) return "";
    const [stream, counter] = [files.open(this.#path, "r"), new Uint8Array(4)];
    files.read(stream, counter, 0, counter.length, CHANGE_COUNTER_AT);
    files.close(stream);
    return counter.join();
  }
}

serve((instance, settings) => {
  const file = new KeptFile(instance, settings);
  return (run) => file.handle(run);
});
