// The spec's conformance vectors, but for those that need a game or the solver.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as sh from "../dist/index.js";

const vectors = (name) =>
  JSON.parse(readFileSync(new URL(`../../spec/vectors/${name}.json`, import.meta.url), "utf8"));
const VARIANTS = vectors("variants");

function rulesOf({ variant, changes }) {
  const rules = structuredClone(VARIANTS[variant]);
  for (const [key, value] of Object.entries(changes)) {
    const [section, option] = key.split(".");
    rules[section] = option ? { ...rules[section], [option]: value } : value;
  }
  return rules;
}

const fromVerdict = ({ ok, readings, violations }) =>
  ok ? { readings } : { refused: violations[0].code };

function fromProgress(found) {
  const progress = found.map(({ needed, fits, violations }) => ({
    needed,
    fits,
    violation: violations[0]?.code ?? null,
  }));
  const refused = progress.find((each) => each.violation)?.violation;
  return refused ? { progress, refused } : { progress };
}

const ANSWERS = {
  meld: ({ group }, rules) => fromVerdict(sh.validateMeld(group, rules)),
  "lay-down": ({ groups, round }, rules) => fromVerdict(sh.validateContract(groups, rules, round)),
  "lay-off": ({ card, meld }, rules) => fromVerdict(sh.validateLayOff(card, meld, rules)),
  progress: ({ cards, kind, size }, rules) =>
    fromProgress([sh.meldProgress(cards, rules, { kind, size })]),
  "contract-progress": ({ groups, round }, rules) =>
    fromProgress(sh.contractProgress(groups, rules, round)),
  blame({ cards }, rules) {
    const [violation] = sh.validateMeld(cards, rules).violations;
    return { value: { cards: violation.cards, missing: violation.params.missing } };
  },
  locate: ({ cards, among }) => ({ value: sh.locate(cards, among) }),
  sort: ({ cards }) => ({ value: sh.sortCards(cards) }),
  "sort-by-rank": ({ cards }) => ({ value: sh.sortCards(cards, { by: "rank" }) }),
  score({ given }, rules) {
    const { hand, low_aces: lowAces, perfect_cut: perfectCut, one_turn: oneTurn, ...rest } = given;
    return { value: sh.scoreHand(rules, hand, { lowAces, perfectCut, oneTurn, ...rest }) };
  },
};

// In the vectors, the order of readings means nothing.
const unordered = (result) => ({
  ...result,
  readings: result.readings?.map((reading) => JSON.stringify(reading, ["kind", "cards"])).sort(),
});

const EXAMPLES = vectors("examples");

for (const [ask, answer] of Object.entries(ANSWERS)) {
  test(`the examples that ask "${ask}"`, (t) => {
    const examples = EXAMPLES.filter((example) => example.ask === ask);
    t.diagnostic(`${examples.length} examples`);
    assert.ok(examples.length);
    for (const item of examples) {
      const found = answer(item, rulesOf(item));
      assert.deepEqual([item.example, unordered(found)], [item.example, unordered(item.result)]);
    }
  });
}

test("no other kind of example is left out", () => {
  const left = new Set(EXAMPLES.map(({ ask }) => ask).filter((ask) => !(ask in ANSWERS)));
  assert.deepEqual([...left].sort(), ["game", "hand", "numbers", "pack", "winners"]);
});

test("the variants are the spec's", () => {
  for (const rules of [sh.TEN_ROUND, sh.MAY_I, sh.FAMILY]) {
    assert.deepEqual(rules, { format: 1, ...VARIANTS[rules.name] });
  }
});
