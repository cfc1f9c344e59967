// One running copy of the WebAssembly, with a memory of its own. Its side of the calls is platform/script_host.hpp.

import createModule from "./chuhe.js";
import { ChuheError } from "./error.js";

const PAGES_A_MEGABYTE = 16;
const FIRST_MEGABYTES = 8;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {Uint8Array} bytes */
const parsed = (bytes) => JSON.parse(decoder.decode(bytes));

/**
 * @typedef {object} CallOptions
 * @property {number} [subject] the function's own argument, such as a board's slot
 * @property {string} [route]
 * @property {(soFar: any) => void} [onProgress]
 * @property {() => boolean} [wantsStop]
 */

export class Instance {
  /** @type {Record<string, (...numbers: number[]) => number>} */
  exports = {};
  /** @type {any} Emscripten's file system, which is in memory */
  files = null;
  #host = {};

  /** @param {number} megabytes the most that its memory may grow to */
  constructor(megabytes) {
    this.memory = new WebAssembly.Memory({
      initial: FIRST_MEGABYTES * PAGES_A_MEGABYTE,
      maximum: megabytes * PAGES_A_MEGABYTE,
    });
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {number} megabytes
   */
  static async start(module, megabytes = 2048) {
    const instance = new Instance(megabytes);
    const { FS } = await new Promise((resolve, reject) => {
      const instantiateWasm = (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ receive) => {
        WebAssembly.instantiate(module, imports)
          .then((made) => {
            instance.exports = /** @type {any} */ (made.exports);
            receive(made, module);
          })
          .catch(reject);
      };
      createModule({ host: instance.#host, wasmMemory: instance.memory, instantiateWasm }).then(resolve, reject);
    });
    instance.files = FS;
    return instance;
  }

  /** What it holds: its memory, which never shrinks, and the files in its top folder. */
  get megabytes() {
    /** @type {number[]} */
    const sizes = this.files.readdir("/").map((/** @type {string} */ name) => this.files.stat(`/${name}`).size);
    return sizes.reduce((sum, size) => sum + size, this.memory.buffer.byteLength) / 2 ** 20;
  }

  /**
   * Calls an export that takes and gives JSON.
   * @param {string} name
   * @param {Record<string, any>} fields `bytes` is a Uint8Array
   * @param {CallOptions} options
   * @returns {any}
   */
  call(name, { bytes, ...fields } = {}, { subject = 0, route, onProgress, wantsStop = () => false } = {}) {
    /** @type {any} */
    let answer;
    Object.assign(this.#host, {
      arguments: [encoder.encode(JSON.stringify(fields)), bytes, encoder.encode(route)],
      onAnswer: (/** @type {Uint8Array} */ json) => (answer = parsed(json)),
      onProgress: (/** @type {Uint8Array} */ json) => onProgress?.(parsed(json)),
      wantsStop,
    });
    const isDone = this.exports[name](subject);
    Object.assign(this.#host, { arguments: [] });
    if (!isDone) throw new ChuheError(answer.error, answer.kind);
    return answer;
  }
}
