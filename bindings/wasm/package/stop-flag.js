// How a busy worker, which hears no messages, is told to stop.
//
// Memory can be shared only under special headers. Without them the flag is a blob's address: its owner revokes it, and
// the worker, which may read it without waiting for an event, finds it gone.

/** @typedef {Int32Array | string} StopFlag */

/** Each look is a round trip to another of the browser's processes. */
const MILLISECONDS_BETWEEN_LOOKS = 80;

/** @returns {StopFlag} */
export function newStopFlag() {
  return globalThis.SharedArrayBuffer ? new Int32Array(new SharedArrayBuffer(4)) : URL.createObjectURL(new Blob());
}

/**
 * Every flag must be raised in the end, to free it.
 * @param {StopFlag} flag
 */
export function raise(flag) {
  if (typeof flag === "string") URL.revokeObjectURL(flag);
  else Atomics.store(flag, 0, 1);
}

/** @param {string} address */
function canRead(address) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

// A page's security policy may forbid it, and every flag would then seem raised.
function mayReadBlobs() {
  const address = URL.createObjectURL(new Blob());
  const isRead = canRead(address);
  URL.revokeObjectURL(address);
  return isRead;
}

/**
 * For the worker.
 * @param {StopFlag} flag
 * @returns {() => boolean} whether it has been raised
 */
export function watch(flag) {
  if (typeof flag !== "string") return () => Atomics.load(flag, 0) === 1;
  let nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
  return () => {
    if (performance.now() < nextLook) return false;
    const isThere = canRead(flag);
    nextLook = isThere ? performance.now() + MILLISECONDS_BETWEEN_LOOKS : Infinity;
    return !isThere && mayReadBlobs();
  };
}
