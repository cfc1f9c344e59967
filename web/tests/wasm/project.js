// An empty project, with the npm package installed in it from its tarball.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, scratch } from "../program.js";

export const project = join(scratch, "project");
const tarball = readdirSync(join(root, "build/web")).find((name) => name.endsWith(".tgz"));
mkdirSync(project);
writeFileSync(join(project, "package.json"), '{"type": "module"}');
execFileSync("npm", ["install", "--offline", "--no-audit", join(root, "build/web", tarball)], { cwd: project });
writeFileSync(join(project, "entry.js"), 'export * from "chuhe";');

export const { Board, ChuheError, Engine, readGames, writeGame } = await import(
  pathToFileURL(join(project, "entry.js"))
);
