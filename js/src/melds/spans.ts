// Where a run may lie.

import { rankNumber, suitOf, SUITS, type Natural } from "../cards/card.js";
import type { Checked } from "../rules/checked.js";
import type { Span } from "./meld.js";

export function longestRun({ melds }: Checked): number {
  if (melds.ace === "either") return 14;
  return melds.natural_twos === "never" ? 12 : 13;
}

export function keepsAce({ low, size }: Span, { melds }: Checked): boolean {
  const high = low + size - 1;
  if (melds.ace === "high") return low >= 2 && high <= 14;
  return melds.ace === "around" || high <= (melds.ace === "low" ? 13 : 14);
}

export const keepsTwos = ({ low }: Span, { melds }: Checked): boolean =>
  low >= 3 || melds.natural_twos !== "never";

export const isAllowed = (span: Span, rules: Checked): boolean =>
  keepsAce(span, rules) && keepsTwos(span, rules);

/** The index of the first place in a span for a card's rank. It may be past the end. */
export const placeOf = (card: Natural, { low }: Span): number => (rankNumber(card) - low + 13) % 13;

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
  spansOf(anchors, size).filter((span) => anchors.every((card) => placeOf(card, span) < size));
