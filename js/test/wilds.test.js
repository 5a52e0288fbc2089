// Which cards are wild, at a table and in a meld.

import assert from "node:assert/strict";
import { test } from "node:test";

import { MAY_I, wildCards, wildsOf } from "../dist/index.js";

const redAces = (natural_twos) => ({
  ...MAY_I,
  melds: { ...MAY_I.melds, wild_cards: ["AD", "AH"], natural_twos },
});

test("a table's wild cards end with the joker", () => {
  assert.deepEqual(wildCards(MAY_I), ["JK"]);
  assert.deepEqual(wildCards(redAces("in-place")), ["AD", "AH", "JK"]);
});

for (const [natural, inRun, inSet] of [
  ["in-place", [1], [3]],
  ["in-sets", [1, 3], [3]],
  ["never", [1, 3], [1, 3]],
]) {
  test(`a wild card in its own place, under "${natural}"`, () => {
    assert.deepEqual(wildsOf({ kind: "run", cards: "JH JK KH AH" }, redAces(natural)), inRun);
    assert.deepEqual(wildsOf({ kind: "set", cards: "AC AH AS JK" }, redAces(natural)), inSet);
  });
}

test("a meld's first decides which of its cards are wild", () => {
  const meld = { kind: "set", cards: "AD AH JK" };
  assert.deepEqual(wildsOf(meld, redAces("in-place")), [2]);
  assert.deepEqual(wildsOf({ ...meld, first: "9" }, redAces("in-place")), [0, 1, 2]);
  assert.deepEqual(wildsOf({ kind: "set", cards: "JK JK JK" }, MAY_I), [0, 1, 2]);
});
