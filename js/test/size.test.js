// What a page downloads: the package bundled, minified and gzipped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import * as sh from "../dist/index.js";

function bundle(names) {
  const stdin = {
    contents: `export { ${names.join()} } from "shanghai-rules";`,
    resolveDir: fileURLToPath(new URL(".", import.meta.url)),
  };
  const options = { bundle: true, minify: true, format: "esm", charset: "utf8", write: false };
  return buildSync({ stdin, ...options }).outputFiles[0].text;
}

const allBut = (...names) => Object.keys(sh).filter((name) => !names.includes(name));

for (const [what, names, most] of [
  ["validateMeld with one variant", ["validateMeld", "MAY_I"], 10_000],
  ["everything in English", allBut("ES"), 25_000],
]) {
  test(`${what} is under ${most / 1000} kB`, (t) => {
    const bytes = gzipSync(bundle(names), { level: 9 }).length;
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes < most);
  });
}

test("a catalogue is bundled only if it is used", () => {
  const catalogues = (names) => bundle(names).split('"play.discard":').length - 1;
  assert.equal(catalogues(allBut("describe", "ES")), 0);
  assert.equal(catalogues(allBut("ES")), 1);
  assert.equal(catalogues(allBut()), 2);
});
