// The ranks that cards may have as a set, and the rules that they may break as one.

import { RANKS, rankOf } from "../cards/card.js";
import type { Cards, Rank, Violation } from "../generated/types.js";
import { repeated, without } from "../lists.js";
import type { Checked } from "../rules/checked.js";
import { suitTwice, tooManyWilds, unstated } from "./refusals.js";
import { anchorsOf, isNaturalInSet, isRankOfSets, mostWilds } from "./wilds.js";

/** The anchors' rank. With no anchor, every rank that a set may have, the likeliest first. */
export function ranksFor(cards: Cards, rules: Checked): Rank[] {
  const [anchor] = anchorsOf(cards, rules);
  if (anchor) return [rankOf(anchor)];
  const wilds = (rank: Rank): number => wildsInSet(cards, rank, rules).length;
  return RANKS.filter((rank) => isRankOfSets(rank, rules)).sort((x, y) => wilds(x) - wilds(y));
}

export const wildsInSet = (cards: Cards, rank: Rank, rules: Checked): Cards =>
  cards.filter((card) => !isNaturalInSet(card, rank, rules));

/** The rule that a set of this rank and size would break, if it held these cards. */
export function setRefusal(
  cards: Cards,
  { rank, size }: { rank: Rank; size: number },
  rules: Checked,
): Violation | undefined {
  if (!isRankOfSets(rank, rules)) return unstated("set", rules);
  const wilds = wildsInSet(cards, rank, rules);
  if (rules.melds.distinct_suits) {
    const twice = repeated(without(cards, wilds));
    if (twice.length || size > 4) return suitTwice(twice.length ? twice : cards, rules);
  }
  const isOverLimit = wilds.length > mostWilds("set", size, rules);
  return isOverLimit ? tooManyWilds(wilds, "set", size, rules) : undefined;
}

/** The refusal of bare cards for their likeliest rank, which makes the most of them natural. */
export function likeliestRefusal(
  cards: Cards,
  size: number,
  rules: Checked,
): Violation | undefined {
  const [rank] = ranksFor(cards, rules);
  return rank && setRefusal(cards, { rank, size }, rules);
}
