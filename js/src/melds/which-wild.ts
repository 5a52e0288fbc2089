// Which cards are wild: at a table, and in a meld.

import type { Card, TableRules } from "../generated/types.js";
import { checked } from "../rules/checked.js";
import { firstOf } from "./first.js";
import { layoutAsLaid, openPlaces } from "./layouts.js";
import { asMeld, type MeldLike } from "./meld.js";
import { outlineFrom } from "./outline.js";
import { isNaturalInSet, wildCardsOf } from "./wilds.js";

/** Every card that can be wild, in order, with the joker last. */
export const wildCards = (rules: TableRules): Card[] => [...wildCardsOf(checked(rules))];

/** The indexes of a meld's wild cards. If nothing says what the meld is, no card is natural. */
export function wildsOf(meld: MeldLike, rules: TableRules): number[] {
  const [read, table] = [asMeld(meld), checked(rules)];
  const [{ cards }, first] = [read, firstOf(read, table)];
  if (!first) return [...cards.keys()];
  const outline = outlineFrom(first, cards.length);
  return "rank" in outline
    ? cards.flatMap((card, at) => (isNaturalInSet(card, outline.rank, table) ? [] : at))
    : openPlaces(layoutAsLaid(cards, outline, table));
}
