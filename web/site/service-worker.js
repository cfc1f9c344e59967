// Keeps the site for use offline. build.js puts FOLDER and FILES before this.
//
// All of a version's code lies in a folder that is named for its content, and has a cache of that name. Only index.html
// says which is the present one. So a page that is open goes on with its own files, and the next one has the new.

/* global FOLDER, FILES */

const SCOPE = registration.scope;
const OWN_CACHE = new URL(FOLDER, SCOPE).href;

// It fails unless every file is of this version, as they are not while the host is being updated.
async function keepAllFiles() {
  const cache = await caches.open(OWN_CACHE);
  const keep = async ([name, integrity]) => {
    if (await cache.match(name)) return;
    const response = await fetch(name, { integrity, cache: "no-cache" });
    const content = await response.blob();
    if (!response.ok || (name === "index.html" && !(await content.text()).includes(FOLDER))) {
      throw new Error(`${name} is missing, or of another version`);
    }
    // A new response, since one that was redirected may not answer a navigation.
    await cache.put(name, new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") } }));
  };
  await Promise.all(Object.entries(FILES).map(keep));
  await skipWaiting();
}

async function answer(request, name) {
  const isOfAVersion = name.startsWith("v/");
  const kept = await caches.match(name || "index.html", isOfAVersion ? {} : { cacheName: OWN_CACHE });
  return kept ?? fetch(request);
}

// Once the only open page is of this version. The caches are listed oldest first, and a later one may be an update.
async function dropEarlierVersions(folderOfPage) {
  const pages = (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(SCOPE));
  if (folderOfPage !== OWN_CACHE || pages.length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(`${SCOPE}v/`));
  await Promise.all(names.slice(0, Math.max(names.indexOf(OWN_CACHE), 0)).map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(keepAllFiles()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(dropEarlierVersions(event.data)));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(SCOPE.length);
  const isOwn = address.startsWith(SCOPE) && (name === "" || name in FILES || name.startsWith("v/"));
  if (isOwn && event.request.method === "GET") event.respondWith(answer(event.request, name));
});
