/** Why a question to the engine has no answer. */
export class Refusal extends Error {
  /**
   * @param {string} message for the user
   * @param {string} kind one of those in docs/api.md, or "silent" if the engine could not be reached
   */
  constructor(message, kind) {
    super(message);
    this.kind = kind;
  }
}

/**
 * @param {unknown} error
 * @param {string[]} kinds
 * @returns {error is Refusal}
 */
export function isRefusal(error, ...kinds) {
  return error instanceof Refusal && (kinds.length === 0 || kinds.includes(error.kind));
}
