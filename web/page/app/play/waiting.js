// A browser gives all its tabs together only six connections to a server. So only the game that was used last keeps a
// request open until there is news, and those in other tabs ask from time to time.

export class RightToWait {
  #channel = new BroadcastChannel("chuhe.waiting");
  #held = new AbortController();

  /** @param {AbortSignal} screen */
  constructor(screen) {
    this.#channel.onmessage = () => this.#held.abort();
    for (const event of ["focus", "pointerdown", "keydown"]) {
      addEventListener(event, () => this.#held.signal.aborted && this.#claim(), { signal: screen });
    }
    screen.addEventListener("abort", () => {
      this.#held.abort();
      this.#channel.close();
    });
    this.#claim();
  }

  /** It is aborted when another tab takes the right, or the screen is left. */
  get signal() {
    return this.#held.signal;
  }

  #claim() {
    this.#held = new AbortController();
    this.#channel.postMessage(null);
  }
}
