// Fetching the engine, and then keeping the whole site for use offline.

import { WASM_ADDRESS } from "../../bindings/wasm/package/runtime.js";
import { showNotice } from "../page/app/notices.js";
import { Refusal } from "../page/app/refusal.js";
import { say } from "../page/common/language.js";

/** The folder of this version's files. Its cache has the same name. */
const VERSION_FOLDER = new URL("../../", import.meta.url).href;
const MILLISECONDS_BEFORE_NOTICE = 500;

/** @type {Promise<WebAssembly.Module> | null} */
let compiled = null;

/** @param {ArrayBuffer} wasm */
async function keepForOffline(wasm) {
  // It is most of the site, so the service worker must not fetch it again.
  const cache = await caches.open(VERSION_FOLDER);
  if (!(await cache.match(WASM_ADDRESS))) await cache.put(WASM_ADDRESS, new Response(wasm));
  await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  (await navigator.serviceWorker.ready).active?.postMessage(VERSION_FOLDER);
}

async function fetchAndCompile() {
  const wasm = await fetch(WASM_ADDRESS)
    .then((response) => (response.ok ? response.arrayBuffer() : null))
    .catch(() => null);
  if (!wasm) {
    const message = say(
      "The engine cannot be downloaded. Check the network, or reload the page.",
      "无法下载引擎。请检查网络，或刷新页面。",
    );
    throw new Refusal(message, "silent");
  }
  const module = await WebAssembly.compile(wasm).catch(() => {
    const message = say(
      "This browser cannot run the engine. Update it, or open the page in another.",
      "这个浏览器无法运行引擎。请升级浏览器，或换一个浏览器打开。",
    );
    throw new Refusal(message, "unavailable");
  });
  // Over plain HTTP and in some private windows it cannot be kept, and works all the same.
  keepForOffline(wasm).catch(() => {});
  return module;
}

/** After a failure, the next call tries again. */
export function engineModule() {
  if (compiled) return compiled;
  const tell = () => showNotice("download", say("Loading the engine…", "正在加载引擎…"));
  const timer = setTimeout(tell, MILLISECONDS_BEFORE_NOTICE);
  compiled = fetchAndCompile().finally(() => {
    clearTimeout(timer);
    showNotice("download", "");
  });
  compiled.catch(() => (compiled = null));
  return compiled;
}
