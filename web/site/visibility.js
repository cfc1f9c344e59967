/** @param {AbortSignal} signal */
function untilVisible(signal) {
  return new Promise((resolve, reject) => {
    document.addEventListener("visibilitychange", resolve, { once: true, signal });
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
  });
}

/**
 * Stops the work while the tab is hidden, and starts it again when the tab is back.
 * @template T
 * @param {AbortSignal} signal
 * @param {(signal: AbortSignal) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function whileVisible(signal, work) {
  for (;;) {
    signal.throwIfAborted();
    while (document.hidden) await untilVisible(signal);
    const turn = new AbortController();
    signal.addEventListener("abort", () => turn.abort(), { signal: turn.signal });
    document.addEventListener("visibilitychange", () => turn.abort(), { signal: turn.signal });
    try {
      return await work(turn.signal);
    } catch (error) {
      if (!turn.signal.aborted) throw error;
    } finally {
      turn.abort();
    }
  }
}
