// Mistakes that would not survive the trip as JSON, or that a route would pass over.

import { ChuheError } from "./error.js";

export const WORDING = ["lang", "notation"];
export const RULES = ["rules", "move_limit"];

/**
 * @param {{lang?: string}} options
 * @param {string} english
 * @param {string} chinese
 */
export function invalid({ lang }, english, chinese) {
  return new ChuheError(String(lang).startsWith("zh") ? chinese : english, "invalid");
}

/**
 * @template {Record<string, any>} T
 * @param {T} options
 * @param {string[]} names those that it may have
 */
export function checked(options, names) {
  if (typeof options !== "object" || options === null) {
    throw new ChuheError(`the options should be an object, not ${String(options)}`, "invalid");
  }
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) {
      const known = names.join(", ");
      throw invalid(
        options,
        `there is no option "${name}"; there are ${known}`,
        `没有“${name}”这个选项；可用的有 ${known}`,
      );
    }
    if (value === null || (typeof value === "number" && !Number.isFinite(value))) {
      throw invalid(options, `${name} cannot be ${value}`, `${name} 不能是 ${value}`);
    }
  }
  return options;
}
