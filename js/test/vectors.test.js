// The spec's conformance vectors, but for those that need a game, the solver or a rules file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as sh from "../dist/index.js";

const vectors = (name) =>
  JSON.parse(readFileSync(new URL(`../../spec/vectors/v2/${name}.json`, import.meta.url), "utf8"));
const RULES = vectors("rules");
const ITEMS = ["examples", "probes", "drawn"].flatMap(vectors);

const binding = (violations) => violations.map(({ code, params }) => ({ code, params }));
const text = (reading) => JSON.stringify(reading, ["cards", "first", "kind"]);
const byText = (a, b) => (text(a) < text(b) ? -1 : 1);

const fromVerdict = ({ ok, readings, violations }) =>
  ok ? { readings: [...readings].sort(byText) } : { violations: binding(violations) };

const fromProgress = (found) => ({
  value: found.map((progress) => ({ ...progress, violations: binding(progress.violations) })),
});

const ANSWERS = {
  meld: ({ group }, rules) => fromVerdict(sh.validateMeld(group, rules)),
  "lay-down": ({ groups, round }, rules) => fromVerdict(sh.validateContract(groups, rules, round)),
  "lay-off": ({ card, meld }, rules) => fromVerdict(sh.validateLayOff(card, meld, rules)),
  progress: ({ cards, kind, size }, rules) =>
    fromProgress([sh.meldProgress(cards, rules, { kind, size })]),
  "contract-progress": ({ groups, round, choice }, rules) =>
    fromProgress(sh.contractProgress(groups, rules, round, { choice })),
  blame({ cards }, rules) {
    const [violation] = sh.validateMeld(cards, rules).violations;
    return { value: { cards: violation.cards, missing: violation.params.missing } };
  },
  locate: ({ cards, among }) => ({ value: sh.locate(cards, among) }),
  sort: ({ cards }) => ({ value: sh.sortCards(cards) }),
  "sort-by-rank": ({ cards }) => ({ value: sh.sortCards(cards, { by: "rank" }) }),
  score({ given }, rules) {
    const { hand, low_aces: lowAces, perfect_cut: perfectCut, one_turn: oneTurn, ...rest } = given;
    try {
      return { value: sh.scoreHand(rules, hand, { lowAces, perfectCut, oneTurn, ...rest }) };
    } catch (error) {
      if (error instanceof sh.UnsettledError) return { value: null };
      throw error;
    }
  },
};

for (const [ask, answer] of Object.entries(ANSWERS)) {
  test(`the vectors that ask "${ask}"`, (t) => {
    const items = ITEMS.filter((item) => item.ask === ask);
    t.diagnostic(`${items.length} vectors`);
    assert.ok(items.length);
    for (const item of items) {
      assert.deepEqual({ ...item, results: [answer(item.args, RULES[item.rules])] }, item);
    }
  });
}

test("no other kind of vector is left out", () => {
  const left = new Set(ITEMS.map(({ ask }) => ask).filter((ask) => !(ask in ANSWERS)));
  const others = ["begin", "change", "game", "hand", "numbers", "pack", "seat", "winners"];
  assert.deepEqual([...left].sort(), others);
});

test("the variants are the spec's", () => {
  for (const rules of [sh.TEN_ROUND, sh.MAY_I, sh.FAMILY]) {
    assert.deepEqual(rules, { format: 1, ...RULES[rules.name] });
  }
});
