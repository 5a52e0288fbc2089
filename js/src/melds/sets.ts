// The rules that cards may break as a set.

import type { Cards, Violation } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { repeated, without } from "./pack.js";
import { suitTwice, tooManyWilds } from "./refusals.js";
import { mostWilds, wildsOf } from "./wilds.js";

/** The limit that a set of this size would break, if it held these cards of one rank. */
export function setRefusal(cards: Cards, size: number, rules: Checked): Violation | undefined {
  const wilds = wildsOf({ kind: "set", cards }, rules);
  if (rules.melds.distinct_suits) {
    const twice = repeated(without(cards, wilds));
    if (twice.length || size > 4) return suitTwice(twice.length ? twice : cards, rules);
  }
  return wilds.length > mostWilds(size, rules) ? tooManyWilds(wilds, size, rules) : undefined;
}
