// The package as a user gets it: packed, and installed in an empty project.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "packed-"));
const [source, project] = [join(folder, "source"), join(folder, "project")];

const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: "utf8" });
const tool = (name) => join(PACKAGE, "node_modules/.bin", name);

before(() => {
  // Packing builds dist/. It does so in a copy, since the other tests are reading this one.
  for (const name of ["package.json", "tsconfig.json", "src"]) {
    cpSync(join(PACKAGE, name), join(source, name), { recursive: true });
  }
  symlinkSync(join(PACKAGE, "node_modules"), join(source, "node_modules"));
  cpSync(join(PACKAGE, "test/consumer"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), "{}");
  const tarball = run("npm", "pack", "--silent", source).trim();
  run("npm", "install", "--offline", "--no-audit", "--ignore-scripts", `./${tarball}`);
});
after(() => rmSync(folder, { recursive: true }));

test("it works from Node", () => {
  assert.equal(run("node", "plain.mjs"), "run.ace\nIt needs the 7♥ or a joker.\n");
});

test("it works from TypeScript through a bundler, and a code narrows its params", () => {
  run(tool("tsc"), "--strict", "--noEmit", "--moduleResolution", "bundler", "typed.mts");
  run(tool("esbuild"), "--bundle", "--log-level=warning", "--outfile=bundle.js", "typed.mts");
  assert.equal(run("node", "bundle.js"), "1\nhigh undefined\n");
});
