// The package answers drawn cases as the library does. SEED and CASES draw others.

import assert from "node:assert/strict";
import { env } from "node:process";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { answer, printedByPython } from "./library.js";

const { SEED = "1", CASES = "65000" } = env;

const OF_A_MELD = [
  ...["meld.shape", "meld.size", "meld.jokers", "meld.copies", "set.suits", "run.ace"],
  ...["gap", "repeat", "length"].map((problem) => `run.sequence ${problem}`),
];
const OF_A_FIXED_READING = [...OF_A_MELD, "run.sequence order", "run.twos"];
const UNFINISHED = ["contract.size", "meld.pack"];
const BANS = ["contract.same-rank", "contract.consecutive-runs", "contract.run-gap"];
const TO_REACH = {
  validateMeld: [...OF_A_FIXED_READING, "SearchLimitError"],
  validateContract: [...OF_A_FIXED_READING, ...BANS, "contract.shape"],
  validateLayOff: [...OF_A_FIXED_READING, "lay-off.fit", "lay-off.full"],
  meldProgress: [...OF_A_MELD, ...UNFINISHED],
  // No contract states a size below the smallest meld's.
  contractProgress: [...OF_A_FIXED_READING, ...UNFINISHED, ...BANS].filter(
    (code) => code !== "meld.size",
  ),
};

function outcomesOf({ result, error }) {
  if (error) return [error.name];
  const violations = [result].flat().flatMap((each) => each?.violations ?? []);
  return violations.map(({ code, params }) => `${code} ${params.problem ?? ""}`.trim());
}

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
    for (const outcome of outcomesOf(line)) reached.add(`${line.function}: ${outcome}`);
  }
  t.diagnostic(`${compared} cases agree; in ${passedOver} more, only the library gave up`);
  assert.ok(passedOver < compared / 1000);

  const wanted = Object.entries(TO_REACH).flatMap(([name, codes]) =>
    [...codes, "CardError", "ShanghaiError", "TypeError"].map((each) => `${name}: ${each}`),
  );
  const neverReached = wanted.filter((each) => !reached.has(each));
  assert.deepEqual(neverReached, []);
});
