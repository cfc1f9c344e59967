// Where chuhe is, and a home of its own for the tests. CHUHE may name the program.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const chuhe = process.env.CHUHE ?? join(root, "build/dev/chuhe");
export const scratch = mkdtempSync(join(tmpdir(), "chuhe-test-"));
process.env.CHUHE_HOME = join(scratch, "home");
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
