// The package's speed beside the library's, in CPU time, on the same drawn cases.

import { cpuUsage } from "node:process";
import { fileURLToPath } from "node:url";

import { FAMILY, MAY_I, TEN_ROUND } from "../dist/index.js";
import { answer, printedByPython } from "../test/library.js";

function microseconds(cases, rules) {
  const start = cpuUsage();
  for (const each of cases) answer(each, rules);
  const { user, system } = cpuUsage(start);
  return user + system;
}

const lines = [];
const script = fileURLToPath(new URL("library.py", import.meta.url));
for await (const line of printedByPython(script)) lines.push(line);

const rulesOf = ({ variant }) => [TEN_ROUND, MAY_I, FAMILY].find(({ name }) => name === variant);
// It takes Node some thousands of calls to compile a function well.
for (let pass = 0; pass < 10; pass++) {
  for (const line of lines) microseconds(line.warmUp, rulesOf(line));
}

const totals = {};
for (const line of lines) {
  const total = (totals[line.cases[0].function] ??= { calls: 0, library: 0, ours: 0 });
  total.calls += line.cases.length;
  total.library += line.seconds * 1e6;
  total.ours += microseconds(line.cases, rulesOf(line));
}

const row = (name, ...cells) => name.padEnd(18) + cells.map((cell) => cell.padStart(13)).join("");
console.log(row("", "calls", "library, µs", "package, µs", "times faster"));
for (const [name, { calls, library, ours }] of Object.entries(totals)) {
  const figures = [library / calls, ours / calls, library / ours].map((each) => each.toFixed(1));
  console.log(row(name, String(calls), ...figures));
}
