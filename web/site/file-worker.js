// A worker whose session has an SQLite file. The file is in memory, and is stored before any answer is given.

import { ChuheError } from "../../bindings/wasm/package/error.js";
import { serve } from "../../bindings/wasm/package/serve.js";
import { readIfChanged, writeUnlessChanged } from "./file-store.js";

/** Where SQLite's header counts the file's changes. */
const CHANGE_COUNTER_AT = 24;

class KeptFile {
  /** @type {string | undefined} */
  #stamp;
  /** The count of changes in what is stored. */
  #savedCount = "";
  #isOpen = false;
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

  /**
   * If another tab has changed the file meanwhile, the request is run again on that.
   * @param {() => any} run
   */
  async handle(run) {
    for (;;) {
      await this.#catchUp();
      let answer, refusal;
      try {
        answer = run();
      } catch (error) {
        // An import that was stopped keeps what it has added. After a crash, the file is not to be trusted.
        if (!(error instanceof ChuheError)) throw error;
        refusal = error;
      }
      const outcome = await this.#save().catch(() => "unsaved");
      if (outcome === "overtaken") continue;
      if (refusal) throw refusal;
      return { answer, isSaved: outcome === "saved" };
    }
  }

  async #catchUp() {
    // Where nothing can be stored, the page is told when there is something to save.
    const stored = await readIfChanged(this.#path, this.#stamp).catch(() => null);
    if (stored) {
      this.#instance.exports.closeSession();
      this.#isOpen = false;
      this.#instance.files.writeFile(this.#path, stored.bytes, { canOwn: true });
      [this.#stamp, this.#savedCount] = [stored.stamp, this.#changeCount()];
    }
    if (!this.#isOpen) this.#instance.call("openSession", this.#settings);
    this.#isOpen = true;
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
