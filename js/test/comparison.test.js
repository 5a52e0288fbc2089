// The package answers drawn cases as the library does. SEED and CASES draw others.

import assert from "node:assert/strict";
import { env } from "node:process";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { answer, printedByPython } from "./library.js";
import { reachedBy, TO_REACH } from "./reach.js";

const { SEED = "1", CASES = "65000" } = env;

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** An answer without what belongs to one language: the case of a keyword, and names of types. */
function portable({ result, error }) {
  if (!error) return { result };
  const message = error.message.replace(/^\w+(?= must be )/, camel);
  const { name } = error;
  return {
    error: { name, message: name === "TypeError" ? message.split(" must be ")[0] : message },
  };
}

// A step is each search's own measure, so the package may finish where the library gave up.
const ranOutOfSteps = ({ error }) =>
  error?.name === "SearchLimitError" && error.message.includes("steps");

test("drawn cases under drawn rules", async (t) => {
  const reached = new Set();
  let [rules, compared, passedOver] = [null, 0, 0];
  for await (const line of printedByPython("-m", "cases", SEED, CASES)) {
    if (line.rules) {
      rules = line.rules;
      continue;
    }
    const [ours, theirs] = [answer(line, rules), line].map(portable);
    if (ranOutOfSteps(theirs) && !ours.error) {
      passedOver++;
      continue;
    }
    if (!isDeepStrictEqual(ours, theirs)) {
      t.diagnostic(`${line.function} of ${JSON.stringify(line.args)}, ${JSON.stringify(rules)}`);
      assert.deepEqual(ours, theirs);
    }
    compared++;
    for (const each of reachedBy(line, rules)) reached.add(each);
  }
  t.diagnostic(`${compared} cases agree; in ${passedOver} more, only the library gave up`);
  assert.ok(passedOver < compared / 1000);

  const neverReached = TO_REACH.filter((each) => !reached.has(each));
  assert.deepEqual(neverReached, []);
});
