import { ChuheError } from "./error.js";
import { startWorker } from "./runtime.js";
import { newStopFlag, raise } from "./stop-flag.js";

/** A worker that has not stopped by then is ended, and what it had learnt is lost. */
const MILLISECONDS_TO_STOP = 3000;

/**
 * @typedef {object} Setup
 * @property {WebAssembly.Module} module
 * @property {Record<string, any>} settings of the session; bindings/wasm/session.cpp reads them
 * @property {number} [megabytes] the most memory that it may take
 */

/**
 * @typedef {object} Job
 * @property {string} route
 * @property {Record<string, any>} fields
 * @property {((soFar: any) => void) | undefined} onProgress
 * @property {(answer: any) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** An api::Session in a worker, which is started when it is needed. It takes requests in turn. */
export class EngineWorker {
  /** What it held when it last answered. */
  megabytes = 0;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {{job: Job, stopFlag: import("./stop-flag.js").StopFlag, timer?: any} | null} */
  #running = null;
  /** @type {import("./runtime.js").Port | null} */
  #port = null;
  #setup;
  #start;

  /**
   * @param {Setup} setup
   * @param {import("./runtime.js").StartWorker} start
   */
  constructor(setup, start = startWorker) {
    this.#setup = setup;
    this.#start = start;
  }

  get isIdle() {
    return this.#running === null;
  }

  /**
   * @param {string} route
   * @param {Record<string, any>} fields `bytes` is a Uint8Array or a Blob
   * @param {AbortSignal} [signal] it rejects the promise at once, and stops the work
   * @param {(soFar: any) => void} [onProgress]
   * @returns {Promise<any>}
   */
  async call(route, fields, signal, onProgress) {
    signal?.throwIfAborted();
    const own = structuredClone({ ...fields, stream: Boolean(onProgress) });
    let abort = () => {};
    return new Promise((resolve, reject) => {
      const job = { route, fields: own, onProgress, resolve, reject };
      abort = () => this.#abort(job, signal?.reason);
      signal?.addEventListener("abort", abort);
      this.#waiting.push(job);
      this.#runNext();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Frees its memory, and refuses the requests that it has. A later one starts it again. */
  close() {
    const error = new ChuheError("the engine was closed", "unavailable");
    for (const job of this.#waiting.splice(0)) job.reject(error);
    this.#end(error);
  }

  /**
   * @param {Job} job
   * @param {unknown} reason
   */
  #abort(job, reason) {
    job.reject(reason);
    job.onProgress = undefined;
    this.#waiting = this.#waiting.filter((each) => each !== job);
    if (this.#running?.job !== job) return;
    raise(this.#running.stopFlag);
    this.#running.timer = setTimeout(() => this.#end(reason), MILLISECONDS_TO_STOP);
  }

  #runNext() {
    if (this.#running) return;
    const job = this.#waiting.shift();
    if (!job) {
      this.#port?.setBusy(false);
      return;
    }
    /** @type {import("./runtime.js").Port} */
    const port = (this.#port ??= this.#start(
      (message) => port === this.#port && this.#hear(message),
      (fault) => port === this.#port && this.#hear({ fault }),
    ));
    this.#running = { job, stopFlag: newStopFlag() };
    port.setBusy(true);
    port.send({ setup: this.#setup, route: job.route, fields: job.fields, stopFlag: this.#running.stopFlag });
  }

  /** @param {{progress?: any, answer?: any, error?: string, kind?: string, fault?: string, megabytes?: number}} message */
  #hear({ progress, answer, error, kind = "", fault, megabytes = 0 }) {
    const job = this.#running?.job;
    if (progress) return job?.onProgress?.(progress);
    this.megabytes = megabytes;
    if (fault) return this.#end(new ChuheError(`the engine has failed: ${fault}`, "internal"));
    if (error) job?.reject(new ChuheError(error, kind));
    else job?.resolve(answer);
    return this.#finishJob();
  }

  /** @param {unknown} reason */
  #end(reason) {
    this.#running?.job.reject(reason);
    this.#port?.close();
    this.#port = null;
    this.megabytes = 0;
    this.#finishJob();
  }

  #finishJob() {
    if (this.#running) raise(this.#running.stopFlag);
    clearTimeout(this.#running?.timer);
    this.#running = null;
    this.#runNext();
  }
}
