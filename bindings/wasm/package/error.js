/** Why chuhe did not do what was asked. */
export class ChuheError extends Error {
  name = "ChuheError";

  /**
   * @param {string} message for people, in the language of `lang`
   * @param {string} kind for programs, such as "invalid" or "too_large"
   */
  constructor(message, kind) {
    super(message);
    this.kind = kind;
  }
}
