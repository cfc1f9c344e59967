// Two programs take turns, so that a busy machine slows both alike.

import { readFileSync } from "node:fs";

export const root = new URL("../../", import.meta.url);
// The start position and six from master games.
export const suite = readFileSync(new URL("../shared/suites/perft-speed.epd", root), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(";")[0].trim());

// `own` and `other` each measure a speed. The first round only warms them up.
export async function compare(title, own, other, rounds = 3) {
  const results = [];
  for (let round = 0; round <= rounds; round++) results.push([await own(), await other()]);
  const sorted = results.slice(1).sort((a, b) => a[0] / a[1] - b[0] / b[1]);
  const median = sorted[rounds >> 1];
  const [middle, least, most] = [median, sorted[0], sorted.at(-1)].map(([a, b]) => (a / b).toPrecision(3));
  console.log(`${title}: ${middle} (${least} to ${most}); ${median.map(Math.round).join(" against ")} a second`);
}
