// The plainest of hosts for a static site: a sub-path on loopback, no special header, and no caching.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const SUB_PATH = "/club/chuhe/";

// Its `folder` may be changed while it runs, and `sent` has the content of each file that it has sent.
export async function startFileHost(folder) {
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, host.address);
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const content = pathname.startsWith(SUB_PATH) && (await readFile(join(host.folder, name)).catch(() => null));
    if (content) host.sent.push(content);
    response.writeHead(content ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Cache-Control": "no-store",
    });
    response.end(content || "");
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const host = {
    address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    folder,
    sent: [],
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}
