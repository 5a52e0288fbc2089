// The package as a user gets it: packed, and installed in an empty project.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "packed-"));
const [source, project] = [join(folder, "source"), join(folder, "project")];

const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: "utf8" });
const tool = (name) => join(PACKAGE, "node_modules/.bin", name);

let tarball;

before(() => {
  // Packing builds dist/. It does so in a copy, since the other tests are reading this one.
  for (const name of ["package.json", "tsconfig.json", "tsconfig.cjs.json", "src"]) {
    cpSync(join(PACKAGE, name), join(source, name), { recursive: true });
  }
  symlinkSync(join(PACKAGE, "node_modules"), join(source, "node_modules"));
  cpSync(join(PACKAGE, "test/consumer"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), "{}");
  tarball = run("npm", "pack", "--silent", source).trim();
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

test("it works in Jest with no configuration", () => {
  run(tool("jest"), "--cacheDirectory", join(folder, "cache"));
});

test("every resolver of TypeScript finds types that match what it loads", () => {
  run(tool("attw"), "--no-definitely-typed", tarball);
});

test("the guide's page works in Chromium with no bundler", async (t) => {
  const guide = readFileSync(join(PACKAGE, "../docs/guide/javascript.md"), "utf8");
  const [, page] = /^```html\n(.*?)^```/ms.exec(guide);
  writeFileSync(join(project, "index.html"), page);
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html");
    readFile(join(project, url)).then(
      (content) => response.end(content),
      () => response.writeHead(404).end(),
    );
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");

  const { stdout } = await promisify(execFile)("chromium", [
    ...["--headless", "--no-sandbox", "--disable-background-networking", "--dump-dom"],
    `--user-data-dir=${join(folder, "profile")}`,
    `http://127.0.0.1:${server.address().port}/index.html`,
  ]);
  const [, shown = ""] = /<output>(.+)<\/output>/.exec(stdout) ?? [];
  assert.equal(shown, /^It shows “(.*?)”/ms.exec(guide)[1].replaceAll("\n", " "));
});
