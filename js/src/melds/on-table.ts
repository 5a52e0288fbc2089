// A meld on the table may have outgrown the limits that bound it when it was laid.

import type { Cards, Meld } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { meldOf } from "./meld.js";
import { without } from "./pack.js";
import { refusalOf } from "./readings.js";
import { smallest } from "./refusals.js";
import { wildsOf } from "./wilds.js";

export function isLegalOnTable(meld: Meld, rules: Checked): boolean {
  const code = refusalOf(meld, rules)?.code;
  if (rules.melds.limits_on_lay_offs || (code !== "meld.jokers" && code !== "set.suits")) {
    return !code;
  }
  const cores = meld.kind === "set" ? [bestCore(meld, rules)] : stretchesOf(meld.cards);
  return cores.some((cards) => !refusalOf(meldOf(meld.kind, cards), rules));
}

/** A set of the smallest legal size from this set's cards, with as few wild cards as possible. */
function bestCore(set: Meld, rules: Checked): Cards {
  const wilds = wildsOf(set, rules);
  const naturals = without(set.cards, wilds);
  const usable = rules.melds.distinct_suits ? new Set(naturals) : naturals;
  return [...usable, ...wilds].slice(0, smallest("set", rules));
}

const stretchesOf = (cards: Cards): Cards[] =>
  cards.flatMap((_, from) =>
    cards.slice(from).map((_, more) => cards.slice(from, from + more + 1)),
  );
