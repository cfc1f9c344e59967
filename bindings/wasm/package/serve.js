// The worker's side of an EngineWorker.

import { ChuheError } from "./error.js";
import { Instance } from "./instance.js";
import { ownerOfThisWorker } from "./runtime.js";
import { watch } from "./stop-flag.js";

/**
 * What a worker does about each request. `run` has the session answer it.
 * @typedef {(run: () => any) => any} Handler
 */

/** @param {(instance: Instance, settings: Record<string, any>) => Handler} open */
export function serve(open) {
  const owner = ownerOfThisWorker();
  /** @type {Instance} */
  let instance;
  /** @type {Handler | undefined} */
  let handle;
  const finish = (/** @type {object} */ outcome) => owner.postMessage({ ...outcome, megabytes: instance?.megabytes });
  owner.onmessage = async ({ data: { setup, route, fields, stopFlag } }) => {
    try {
      instance ??= await Instance.start(setup.module, setup.megabytes);
      handle ??= open(instance, setup.settings);
      if (fields.bytes instanceof Blob) fields.bytes = new Uint8Array(await fields.bytes.arrayBuffer());
      const onProgress = (/** @type {unknown} */ progress) => owner.postMessage({ progress });
      const run = () => instance.call("callSession", fields, { route, onProgress, wantsStop: watch(stopFlag) });
      finish({ answer: await handle(run) });
    } catch (error) {
      const isRefusal = error instanceof ChuheError;
      finish(isRefusal ? { error: error.message, kind: error.kind } : { fault: String(error) });
    }
  };
}
