// Starts `chuhe serve` on loopback, and stops it when the tests end.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { after } from "node:test";
import { chuhe } from "./program.js";

const running = new Set();
after(() => running.forEach((child) => child.kill("SIGKILL")));

export async function startServer(port = 0, flags = []) {
  const child = spawn(chuhe, ["serve", "--port", String(port), "--lang", "en", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  running.add(child);
  const [line] = await once(createInterface(child.stdout), "line");
  const address = /http:\S+/.exec(line)[0];
  return {
    address,
    pid: child.pid,
    port: Number(new URL(address).port),
    // A GET, or with fields a POST. The status comes with the answer's fields.
    async call(path, fields, signal) {
      const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
      const response = await fetch(`${address}api/v1${path}`, { ...(fields && post), signal });
      return { ...(await response.json()), http: response.status };
    },
    // As from another computer: the server takes only 127.0.0.1 and its own address for itself.
    async callAsGuest(path, fields) {
      const options = { method: "POST", localAddress: "127.0.0.2", headers: { "Content-Type": "application/json" } };
      const [response] = await once(
        request(`${address}api/v1${path}`, options).end(JSON.stringify(fields)),
        "response",
      );
      return { ...(await json(response)), http: response.statusCode };
    },
    async stop(signal) {
      child.kill(signal);
      return (await once(child, "exit"))[0];
    },
  };
}
