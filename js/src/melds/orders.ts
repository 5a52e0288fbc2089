// The orders in which bare cards are a legal run.

import { face, inOrder, type Natural } from "../cards/card.js";
import type { Card, Cards, Meld } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { checkReadings } from "./limits.js";
import { anchorsOf, facesOf, type Span } from "./meld.js";
import { without } from "./pack.js";
import { isAllowed, placeOf, spansHolding } from "./spans.js";
import { isNaturalInRun, mostWilds } from "./wilds.js";

/** A run's places, with null in those that are still to be given a wild card. */
type Layout = (Card | null)[];

/**
 * Every legal run of the cards: lowest first, then runs with a natural two, then by their cards.
 */
export function runsOf(cards: Cards, rules: Checked): Meld[] {
  const anchors = anchorsOf(cards, rules);
  const wilds = inOrder(without(cards, anchors));
  const most = mostWilds(cards.length, rules);
  const runs: Meld[] = [];

  function fill(layout: Layout, left: Cards, isBarred?: (card: Card, at: number) => boolean): void {
    const at = layout.indexOf(null);
    if (at < 0) checkReadings(runs.push({ kind: "run", cards: layout as Cards }));
    for (const card of new Set(left)) {
      if (!isBarred?.(card, at)) fill(layout.with(at, card), without(left, [card]), isBarred);
    }
  }

  for (const span of spansHolding(anchors, cards.length)) {
    if (!isAllowed(span, rules)) continue;
    const two = face(span.suit, 2);
    const home = placeOf(two, span);
    const canGoHome = home < span.size && wilds.includes(two) && isNaturalInRun(two, rules);
    const layouts = layoutsOf(anchors, span);
    if (canGoHome && wilds.length - 1 <= most) {
      for (const layout of layouts) fill(layout.with(home, two), without(wilds, [two]));
    }
    if (wilds.length <= most) {
      const isHome = (card: Card, at: number): boolean => canGoHome && card === two && at === home;
      for (const layout of layouts) fill(layout, wilds, isHome);
    }
  }
  return runs;
}

function layoutsOf(anchors: Natural[], span: Span): Layout[] {
  const layout = facesOf(span).map((card) => (anchors.includes(card) ? card : null));
  // In a run of 14, one ace may go at either end.
  const hasSpareAce = layout.filter(Boolean).length > anchors.length;
  return hasSpareAce ? [layout.with(0, null), layout.with(-1, null)] : [layout];
}
