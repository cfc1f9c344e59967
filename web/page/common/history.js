let retry = 0;

/**
 * Notes where the user is, for a reload and for Back.
 * @param {string} hash
 * @param {object | null} state
 */
export function keepPlace(hash, state = null) {
  clearTimeout(retry);
  try {
    history.replaceState(state, "", hash || undefined);
  } catch {
    // Browsers refuse this when a held key makes it too frequent.
    const left = location.hash;
    retry = setTimeout(() => location.hash === left && keepPlace(hash, state), 500);
  }
}
