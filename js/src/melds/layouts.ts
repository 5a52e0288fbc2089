// Which places of a run hold natural cards, and whether the other places may all be wild.

import type { Card, Cards } from "../generated/types.js";
import { replaced, without } from "../lists.js";
import type { Checked } from "../rules/checked.js";
import type { Span } from "./outline.js";
import { mostWilds, naturalsOf } from "./wilds.js";

/** The natural cards of a run in their places. The other places are open, and hold null. */
export type Layout = readonly (Card | null)[];

/** The layout of a run whose cards stay as they lie. */
export const layoutAsLaid = (cards: Cards, span: Span, rules: Checked): Layout =>
  naturalsOf(span, rules).map((card, at) => (card === cards[at] ? card : null));

/** The layouts in which as many of the cards as possible are natural. */
export function fullestLayouts(cards: Cards, span: Span, rules: Checked): Layout[] {
  const layout = naturalsOf(span, rules).map((card) =>
    card && cards.includes(card) ? card : null,
  );
  // In a run of 14, one ace may go at either end.
  const lacksAnAce = span.size === 14 && without(layout, cards).some(Boolean);
  return lacksAnAce ? [replaced(layout, 0, null), replaced(layout, 13, null)] : [layout];
}

export const openPlaces = (layout: Layout): number[] =>
  [...layout.keys()].filter((at) => !layout[at]);

/** The lowest two open places that are too near for both to be wild, if there are any. */
export function crowdedPlaces(layout: Layout, { melds }: Checked): number[] {
  const open = openPlaces(layout);
  const at = open.findIndex((place, at) => (open[at + 1] ?? Infinity) - place <= melds.wild_gap);
  return at < 0 ? [] : open.slice(at, at + 2);
}

/** Whether a wild card in every open place keeps both the wild limit and the wild gap. */
export const takesWilds = (layout: Layout, rules: Checked): boolean =>
  openPlaces(layout).length <= mostWilds("run", layout.length, rules) &&
  !crowdedPlaces(layout, rules).length;
