// The instance that answers on the caller's own thread. Importing the package waits for it.

import { Instance } from "./instance.js";
import { compile } from "./runtime.js";

export const module = await compile();
export const instance = await Instance.start(module);
instance.call("openSession");

/**
 * @param {string} route one that does not search
 * @param {Record<string, any>} fields
 */
export const askNow = (route, fields) => instance.call("callSession", fields, { route });
