// What only JavaScript can get wrong, and input that must not hang the package.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as sh from "../dist/index.js";

const { FAMILY, MAY_I } = sh;

test("an unknown keyword is refused by name", () => {
  for (const call of [
    (keywords) => sh.validateMeld("7H", MAY_I, keywords),
    (keywords) => sh.meldProgress("7H", MAY_I, keywords),
    (keywords) => sh.contractProgress([], MAY_I, 1, keywords),
    (keywords) => sh.sortCards("7H", keywords),
    (keywords) => sh.scoreHand(MAY_I, "7H", keywords),
  ]) {
    assert.throws(() => call({ low_aces: 0 }), { name: "TypeError", message: /"low_aces"/ });
    assert.throws(() => call("run"), { name: "TypeError", message: /must be an object/ });
  }
});

test("a meld is a kind, its cards and perhaps a first", () => {
  const cards = ["7H", "7S", "7D"];
  assert.throws(() => sh.validateMeld({ kind: "book", cards }, MAY_I), sh.ShanghaiError);
  for (const meld of [{ cards }, { kind: "set" }, { kind: "set", cards, owner: 0 }]) {
    assert.throws(() => sh.validateMeld(meld, MAY_I), { name: "TypeError", message: /must be/ });
  }
  for (const meld of [cards, "7H 7S 7D", null]) {
    assert.throws(() => sh.standsFor(meld), { name: "TypeError", message: /^A meld must be/ });
  }
});

test("describe says what it takes, when it is given what only Python's takes", () => {
  const verdict = sh.validateMeld("7H 7S 7D", MAY_I);
  const message = /must be a violation, an event, an action or a progress/;
  for (const value of [verdict, verdict.readings[0], { rules: MAY_I, seat: 0, hand: [] }]) {
    assert.throws(() => sh.describe(value, MAY_I), { name: "TypeError", message });
  }
});

test("a contract has its choices, and the fields of its only choice", () => {
  const rules = {
    ...FAMILY,
    contracts: ["1 pure set of 3, 1 run of 4", "2 sets of 3 or 1 run of 7"],
  };
  const { choices, ...only } = sh.contractOf(rules, 1);
  assert.deepEqual(choices, [only]);
  assert.deepEqual(only, {
    slots: [
      { kind: "set", size: 3, pure: true },
      { kind: "run", size: 4, pure: false },
    ],
    sets: [3],
    runs: [4],
    text: "1 pure set of 3, 1 run of 4",
  });
  const either = sh.contractOf(rules, 2);
  assert.deepEqual(Object.keys(either), ["text", "choices"]);
  assert.equal(either.text, "2 sets of 3 or 1 run of 7");
  assert.deepEqual(
    either.choices.map(({ runs }) => runs),
    [[], [7]],
  );
});

test("rules with an unknown key or value are refused", () => {
  const { values } = MAY_I.scoring;
  for (const [section, key, value] of [
    ["melds", "wild_cards", ["JK"]],
    ["melds", "wild_cards", "AH"],
    ["melds", "wild_cards", Array(9).fill("AH")],
    ["melds", "wild_limit", { set: "one" }],
    ["melds", "wild_limit", { set: "one", run: "most" }],
    ["melds", "wild_limit", { set: "one", run: "one", pair: "one" }],
    ["melds", "wild_gap", null],
    ["melds", "wild_threes", true],
    ["melds", "ace", undefined],
    ["deal", "decks", {}],
    ["deal", "decks", { many: 2 }],
    ["deal", "cards", [11]],
    ["scoring", "values", { ...values, AX: 1 }],
    ["scoring", "values", { ...values, AH: -1 }],
    ["scoring", "values", { AH: 1 }],
  ]) {
    const rules = { ...MAY_I, [section]: { ...MAY_I[section], [key]: value } };
    const refusal = { name: "RulesError", message: new RegExp(`${section}.${key}`) };
    assert.throws(() => sh.validateMeld("7H", rules), refusal);
  }
  assert.throws(() => sh.validateMeld("7H", { ...MAY_I, contracts: [] }), sh.RulesError);
});

test("a result shares no array with the arguments", () => {
  const cards = Object.freeze(["7H", "8H", "9H", "10H"]);
  assert.notEqual(sh.validateMeld({ kind: "run", cards }, MAY_I).readings[0].cards, cards);
  assert.deepEqual(sh.sortCards(Object.freeze(["JK", "2C"])), ["2C", "JK"]);
});

test("the limit on readings holds for a group and for a lay-down", () => {
  const rules = { ...FAMILY, melds: { ...FAMILY.melds, wild_twos: true } };
  const limit = { name: "SearchLimitError", message: /20,000 readings/ };
  assert.throws(() => sh.validateMeld("7H 2C 2C 2D 2D 2S 2S JK JK JK JK", rules), limit);
  const groups = ["7H 2C 2D 2S 2H JK", "8H 2C 2D 2S 2H JK"];
  assert.throws(() => sh.validateContract(groups, rules, 1), limit);
});

test("a search that has too many dead ends is given up", () => {
  const rules = {
    ...FAMILY,
    contracts: ["6 runs of 3"],
    melds: { ...FAMILY.melds, min_run: 3, ace: "around" },
    lay_down: { ...FAMILY.lay_down, run_gap: 4 },
  };
  const limit = { name: "SearchLimitError", message: /4,000,000 steps/ };
  assert.throws(() => sh.contractProgress([], rules, 1), limit);
});
