// Where a run may lie.

import { rankNumber, suitOf, SUITS, type Natural } from "../cards/card.js";
import type { Checked } from "../rules/checked.js";
import type { Span } from "./outline.js";
import { isRankOfSets } from "./wilds.js";

/** Whether runs stop at the three, because no two is ever natural. */
const stopsAtThree = (rules: Checked): boolean => !isRankOfSets("2", rules);

export function longestRun(rules: Checked): number {
  const { ace, max_run } = rules.melds;
  const longest = ace === "either" ? 14 : stopsAtThree(rules) ? 12 : 13;
  return max_run === "unlimited" ? longest : Math.min(max_run, longest);
}

export function keepsAce({ low, size }: Span, { melds }: Checked): boolean {
  const high = low + size - 1;
  return { high: low >= 2 && high <= 14, either: high <= 14, low: high <= 13, around: true }[
    melds.ace
  ];
}

export const keepsTwos = ({ low }: Span, rules: Checked): boolean =>
  low >= 3 || !stopsAtThree(rules);

export const isAllowed = (span: Span, rules: Checked): boolean =>
  keepsAce(span, rules) && keepsTwos(span, rules);

/** Every span of this size in the anchors' suit, from the lowest, ignoring the ace rule. */
export function spansOf(anchors: readonly Natural[], size: number): Span[] {
  const spans: Span[] = [];
  for (const suit of anchors[0] ? [suitOf(anchors[0])] : SUITS) {
    for (let low = 1; low <= (size === 14 ? 1 : 13); low++) spans.push({ suit, low, size });
  }
  return spans;
}

/**
 * The spans with a place for every anchor. The anchors must share a suit, and not repeat illegally.
 */
export const spansHolding = (anchors: readonly Natural[], size: number): Span[] =>
  spansOf(anchors, size).filter(({ low }) =>
    anchors.every((card) => (rankNumber(card) - low + 13) % 13 < size),
  );
