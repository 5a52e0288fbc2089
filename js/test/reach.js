// What the drawn cases must reach, so that their agreeing means something.

import { contractOf } from "../dist/index.js";

const OF_A_MELD = [
  ...["meld.shape", "meld.size", "meld.jokers", "meld.copies", "set.suits", "run.ace"],
  ...["gap", "repeat", "length"].map((problem) => `run.sequence ${problem}`),
  "run.wild-gap",
];
const OF_A_FIXED_READING = [...OF_A_MELD, "run.sequence order", "run.twos", "meld.stated"];
const UNFINISHED = ["contract.size", "meld.pack"];
const OF_A_LAY_DOWN = ["pure", "same-rank", "consecutive-runs", "run-gap"].map(
  (name) => `contract.${name}`,
);
const ERRORS = ["CardError", "ShanghaiError", "TypeError"];
const FIRSTS = ["a set with a first", "a run with a first"];

const OUTCOMES = {
  validateMeld: [...OF_A_FIXED_READING, ...FIRSTS, "SearchLimitError"],
  validateContract: [...OF_A_FIXED_READING, ...FIRSTS, ...OF_A_LAY_DOWN, "contract.shape", "moved"],
  validateLayOff: [...OF_A_FIXED_READING, ...FIRSTS, "lay-off.fit", "lay-off.full"],
  meldProgress: [...OF_A_MELD, ...UNFINISHED],
  // No contract states a size below the smallest meld's.
  contractProgress: [...OF_A_FIXED_READING, ...UNFINISHED, ...OF_A_LAY_DOWN].filter(
    (code) => code !== "meld.size",
  ),
  scoreHand: ["UnsettledError"],
};

const LIMITS = ["none", "one", "minority", "half", "two-naturals", "one-natural", "any"];
const hasWildCards = ({ melds }) => melds.wild_cards?.length > 0;

/** Each judge of melds must both accept and refuse cards under rules of each of these sorts. */
const SORTS_OF_RULES = {
  ...Object.fromEntries(
    LIMITS.map((limit) => [`the limit ${limit}`, ({ melds }) => melds.wild_limit === limit]),
  ),
  "a limit by kind": ({ melds }) => melds.wild_limit.set,
  "a longest run": ({ melds }) => melds.max_run,
  "a wild gap": ({ melds }) => melds.wild_gap,
  "a wild gap that ends with laying": ({ melds }) =>
    melds.wild_gap && melds.limits_on_lay_offs === false,
  "wild cards that are natural in place": (rules) =>
    hasWildCards(rules) && !rules.melds.natural_twos,
  "wild cards that are natural in sets": (rules) =>
    hasWildCards(rules) && rules.melds.natural_twos === "in-sets",
  "wild cards that are never natural": (rules) =>
    hasWildCards(rules) && rules.melds.natural_twos === "never",
  "wild cards and wild twos": (rules) => hasWildCards(rules) && rules.melds.wild_twos,
  "wild cards and distinct suits": (rules) => hasWildCards(rules) && rules.melds.distinct_suits,
  "wild cards and a wild gap": (rules) => hasWildCards(rules) && rules.melds.wild_gap,
};

/** The same goes for the judges of a lay-down, and contracts of these sorts. */
const SORTS_OF_CONTRACT = {
  "a choice": ({ choices }) => choices.length > 1,
  "a pure set": ({ choices }) => choices.some(({ slots }) => slots.some(isPure("set"))),
  "a pure run": ({ choices }) => choices.some(({ slots }) => slots.some(isPure("run"))),
};
const isPure = (kind) => (slot) => slot.pure && slot.kind === kind;

const SORTS_OF_SCORE = {
  "an ace that is singled out": (rules) =>
    "AH" in rules.scoring.values && rules.scoring.low_ace !== null,
  "a wild ace": (rules) => rules.melds.wild_cards?.includes("AH") && rules.scoring.low_ace !== null,
};

/** Words in an English description, each of which comes from one entry. */
const PHRASES = [
  /♥ as |joker as /,
  /\d pure /,
  /; or /,
  /isn't free/,
  /which is wild/,
  /between them|side by side/,
  /^Say which/,
  / It takes /,
];

const OF_MELDS = [
  "validateMeld",
  "validateContract",
  "validateLayOff",
  "meldProgress",
  "contractProgress",
];
const OF_LAY_DOWNS = ["validateContract", "contractProgress"];

const bothWays = (names, sorts) =>
  names.flatMap((name) =>
    Object.keys(sorts).flatMap((sort) => [
      `${name}: yes under ${sort}`,
      `${name}: no under ${sort}`,
    ]),
  );

export const TO_REACH = [
  ...Object.entries(OUTCOMES).flatMap(([name, outcomes]) =>
    [...outcomes, ...ERRORS].map((each) => `${name}: ${each}`),
  ),
  ...bothWays(OF_MELDS, SORTS_OF_RULES),
  ...bothWays(OF_LAY_DOWNS, SORTS_OF_CONTRACT),
  ...bothWays(["scoreHand"], SORTS_OF_SCORE),
  ...PHRASES.map((phrase) => `describe: ${phrase}`),
];

const sortsOf = (value, sorts) => Object.keys(sorts).filter((sort) => sorts[sort](value));

/** What one case reaches, in the words of `TO_REACH`. */
export function reachedBy({ function: name, args, result, error }, rules) {
  const answers = [result].flat();
  const violations = answers.flatMap((each) => each?.violations ?? []);
  const melds = answers.flatMap((each) => each?.readings ?? []).flat();
  const sorts = [];
  if (name === "scoreHand") sorts.push(...sortsOf(rules, SORTS_OF_SCORE));
  else if (!error) sorts.push(...sortsOf(rules, SORTS_OF_RULES));
  if (!error && OF_LAY_DOWNS.includes(name)) {
    sorts.push(...sortsOf(contractOf(rules, args[2]), SORTS_OF_CONTRACT));
  }
  return [
    ...(error ? [error.name] : []),
    ...violations.map(({ code, params }) => `${code} ${params.problem ?? ""}`.trim()),
    ...melds.filter(({ first }) => first).map(({ kind }) => `a ${kind} with a first`),
    ...(result?.moved ? ["moved"] : []),
    ...sorts.map((sort) => `${error || violations.length ? "no" : "yes"} under ${sort}`),
    ...PHRASES.filter((phrase) => typeof result === "string" && phrase.test(result)),
  ].map((each) => `${name}: ${each}`);
}
