// Each example of the docs prints what the comments after its `console.log` calls show.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import * as library from "../dist/index.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const GUIDE = "docs/guide/javascript.md";
const read = (page) => readFileSync(join(ROOT, page), "utf8");

const cwd = mkdtempSync(join(tmpdir(), "guide-"));
after(() => rmSync(cwd, { recursive: true }));
mkdirSync(join(cwd, "node_modules"));
symlinkSync(join(ROOT, "js"), join(cwd, "node_modules/shanghai-rules"));
symlinkSync(join(ROOT, "examples"), join(cwd, "examples"));

for (const page of ["README.md", "js/README.md", GUIDE]) {
  test(`the examples of ${page}`, () => {
    for (const [, rest] of read(page).matchAll(/^\$ shanghai-rules (.* > .*\.json)$/gm)) {
      execFileSync("sh", ["-c", `"$PYTHON" -m shanghai_rules ${rest}`], { cwd });
    }
    const scripts = [...read(page).matchAll(/^```js\n(.*?)^```/gms)].map(([, script]) => script);
    assert.ok(scripts.length);
    // The browser's tests run the one that needs a browser.
    for (const input of scripts.filter((script) => !script.includes("loadPyodide"))) {
      const shown = [...input.matchAll(/console\.log.*; \/\/ (.*\n)/g)].map(([, line]) => line);
      const printed = execFileSync("node", ["--input-type=module"], {
        cwd,
        input,
        encoding: "utf8",
      });
      assert.equal(printed, shown.join(""));
    }
  });
}

test("the guide names every export", () => {
  const unnamed = Object.keys(library).filter((name) => !RegExp(`\\b${name}\\b`).test(read(GUIDE)));
  assert.deepEqual(unnamed, []);
});
