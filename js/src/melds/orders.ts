// The orders in which bare cards are a legal run.

import { inOrder } from "../cards/card.js";
import type { Cards, Meld } from "../generated/types.js";
import { replaced, without } from "../lists.js";
import type { Checked } from "../rules/checked.js";
import { meldOf } from "./first.js";
import { fullestLayouts, takesWilds, type Layout } from "./layouts.js";
import { checkReadings } from "./limits.js";
import type { Span } from "./outline.js";
import { isAllowed, spansHolding } from "./spans.js";
import { anchorsOf, canBeWild, naturalsOf } from "./wilds.js";

/** Every legal run of the cards: lowest first, then the more natural, then by their cards. */
export function runsOf(cards: Cards, rules: Checked): Meld[] {
  const runs: Meld[] = [];
  for (const span of spansHolding(anchorsOf(cards, rules), cards.length)) {
    if (!isAllowed(span, rules)) continue;
    const naturals = naturalsOf(span, rules);
    // A card in its own place would be natural, and that run has another layout.
    const fill = (layout: Layout, wilds: Cards): void => {
      const at = layout.indexOf(null);
      if (at < 0) checkReadings(runs.push(meldOf(span, layout as Cards)));
      for (const card of new Set(wilds)) {
        if (card !== naturals[at]) fill(replaced(layout, at, card), without(wilds, [card]));
      }
    };
    for (const layout of layoutsOf(cards, span, rules))
      fill(layout, inOrder(without(cards, layout)));
  }
  return runs;
}

/** Every legal layout, fullest first. A card that can be wild needn't lie in its own place. */
function layoutsOf(cards: Cards, span: Span, rules: Checked): Iterable<Layout> {
  const layouts = new Map<string, Layout>();
  const add = (layout: Layout): unknown =>
    takesWilds(layout, rules) && layouts.set(layout.join(), layout);
  fullestLayouts(cards, span, rules).forEach(add);
  // The loop also visits the layouts that it adds.
  for (const layout of layouts.values()) {
    layout.forEach((card, at) => card && canBeWild(card, rules) && add(replaced(layout, at, null)));
  }
  return layouts.values();
}
