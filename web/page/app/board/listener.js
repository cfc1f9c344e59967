import { say } from "../../common/language.js";
import { isSpeaking } from "./sound.js";

const recogniserOf = () => {
  const browser = /** @type {any} */ (window);
  return browser.SpeechRecognition ?? browser.webkitSpeechRecognition;
};

export const canListen = () => Boolean(recogniserOf());

/**
 * Listens until the signal is aborted or something fails.
 * @param {(guesses: {transcript: string, confidence: number}[]) => unknown} onHeard
 * @param {(message: string) => unknown} onFault
 * @param {AbortSignal} signal
 */
export function listen(onHeard, onFault, signal) {
  const recogniser = Object.assign(new (recogniserOf())(), {
    lang: say("en-GB", "zh-CN"),
    continuous: true,
    maxAlternatives: 5,
  });
  recogniser.onresult = (/** @type {any} */ { results }) => {
    // The page's own voice, saying the opponent's move, could be taken for the user's.
    if (!isSpeaking()) onHeard(Array.from(results[results.length - 1]));
  };
  recogniser.onerror = (/** @type {{error: string}} */ { error }) => {
    if (error === "no-speech" || signal.aborted) return;
    onFault(
      error.includes("not-allowed")
        ? say("The browser does not let this page use the microphone.", "浏览器不允许这个页面使用麦克风。")
        : say(`The browser could not recognise speech (${error}).`, `浏览器无法识别语音（${error}）。`),
    );
  };
  // Browsers stop after a silence.
  recogniser.onend = () => signal.aborted || recogniser.start();
  signal.addEventListener("abort", () => recogniser.abort());
  recogniser.start();
}
