// Puts the static site together: node web/site/build.js PACKAGE SITE, where PACKAGE is the npm package's folder.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const here = import.meta.dirname;
const [packageFolder, site] = process.argv.slice(2);
const AT_THE_ROOT = ["manifest.json", "icon-192.png", "icon-512.png"];
const NOT_CODE = [...AT_THE_ROOT, "build.js", "head.html", "service-worker.js", "index.html"];

// As [the path in the site, the content]. The paths are those of the repository, so that imports stay as they are.
function filesIn(folder, place, isWanted = (name) => !NOT_CODE.includes(name)) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => isWanted(name) && statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => [`${place}${name}`, readFileSync(join(folder, name))]);
}

const digestOf = (...contents) => contents.reduce((hash, content) => hash.update(content), createHash("sha256"));
const read = (name) => readFileSync(join(here, name), "utf8");

const code = [
  ...filesIn(join(here, "../page/app"), "web/page/app/"),
  ...filesIn(join(here, "../page/common"), "web/page/common/"),
  ...filesIn(here, "web/site/"),
  ...filesIn(packageFolder, "bindings/wasm/package/", (name) => /\.(js|wasm)$/.test(name)),
];
const rootFiles = filesIn(here, "", (name) => AT_THE_ROOT.includes(name));
const [page, head, serviceWorker] = ["../page/app/index.html", "head.html", "service-worker.js"].map(read);
const version = digestOf(...code.flat(), ...rootFiles.flat(), page, head, serviceWorker).digest("hex");
const folder = `v/${version.slice(0, 12)}/`;

const index = page
  .replace('"/app/main.js"', `"${folder}web/site/start.js"`)
  .replaceAll('="/', `="${folder}web/page/`)
  .replace("<title>", `${head}<title>`);
const files = [...code.map(([name, content]) => [folder + name, content]), ...rootFiles, ["index.html", index]];
// Hosts may add to a page, or shrink a picture, so only the code is checked.
const integrityOf = (name, content) => (name.startsWith(folder) ? `sha256-${digestOf(content).digest("base64")}` : "");
const list = JSON.stringify(Object.fromEntries(files.map(([name, content]) => [name, integrityOf(name, content)])));
files.push(["service-worker.js", `const FOLDER = "${folder}";\nconst FILES = ${list};\n\n${serviceWorker}`]);

rmSync(site, { recursive: true, force: true });
for (const [name, content] of files) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), content);
}
cpSync(join(packageFolder, "licences"), join(site, "licences"), { recursive: true });
cpSync(join(packageFolder, "LICENSE"), join(site, "licences/chuhe.txt"));
