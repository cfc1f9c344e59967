// All that differs between Node.js and a browser.

/**
 * One end of the line between a worker and its owner.
 * @typedef {object} Port
 * @property {(message: unknown) => void} send
 * @property {(isBusy: boolean) => void} setBusy in Node.js, only a busy worker keeps the process alive
 * @property {() => void} close
 */

/**
 * Undefined in a browser. It is no import, so bundlers leave it alone.
 * @param {string} name
 */
const nodeModule = (name) => /** @type {any} */ (globalThis).process?.getBuiltinModule?.(name);

export const WASM_ADDRESS = new URL("./chuhe.wasm", import.meta.url);

/** @returns {Promise<WebAssembly.Module>} */
export async function compile() {
  if (WASM_ADDRESS.protocol === "file:") return WebAssembly.compile(nodeModule("fs").readFileSync(WASM_ADDRESS));
  const response = await fetch(WASM_ADDRESS);
  if (!response.ok) throw new Error(`${WASM_ADDRESS} cannot be fetched: status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @typedef {(onMessage: (message: any) => void, onFault: (cause: string) => void) => Port} StartWorker */

/**
 * @param {Worker} worker
 * @param {(message: any) => void} onMessage
 * @param {(cause: string) => void} onFault
 * @returns {Port}
 */
export function portOf(worker, onMessage, onFault) {
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onFault(event.message ?? "its script cannot be loaded");
  };
  return { send: (message) => worker.postMessage(message), setBusy() {}, close: () => worker.terminate() };
}

/** @type {StartWorker} */
export function startWorker(onMessage, onFault) {
  const threads = nodeModule("worker_threads");
  // Bundlers find a worker only by these very words.
  if (!threads) {
    return portOf(new Worker(new URL("./worker.js", import.meta.url), { type: "module" }), onMessage, onFault);
  }
  const script = "./worker.js";
  const worker = new threads.Worker(new URL(script, import.meta.url), { execArgv: [] });
  worker.on("message", onMessage).on("error", (/** @type {Error} */ error) => onFault(error.message));
  return {
    send: (message) => worker.postMessage(message),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    close: () => worker.terminate(),
  };
}

/** @returns {{postMessage(message: unknown): void, onmessage: ((event: MessageEvent) => void) | null}} */
export function ownerOfThisWorker() {
  return nodeModule("worker_threads")?.parentPort ?? globalThis;
}
