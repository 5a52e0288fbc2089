// Running the Python library beside the package.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { env } from "node:process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import * as sh from "../dist/index.js";

const FOLDERS = [".", "../.."].map((path) => fileURLToPath(new URL(path, import.meta.url)));

/** Each line of JSON that Python prints, when it is run with these arguments. */
export async function* printedByPython(...args) {
  const python = spawn(env.PYTHON ?? "python3", args, {
    env: { ...env, PYTHONPATH: FOLDERS.join(delimiter) },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
  await once(python, "spawn");
  const closed = once(python, "close");
  try {
    for await (const line of lines) yield JSON.parse(line);
    const [status] = await closed;
    if (status !== 0) throw new Error(`Python ended with status ${status}.`);
  } finally {
    python.kill();
  }
}

/** The package's answer to a case, in the shape of the library's. */
export function answer({ function: name, args }, rules) {
  const given = (arg) => {
    if (arg === "$rules") return rules;
    return arg?.language === "es" ? { ...arg, language: sh.ES } : arg;
  };
  try {
    return { result: sh[name](...args.map(given)) };
  } catch (error) {
    return { error: { name: error.name, message: error.message } };
  }
}
