// Which cards of a meld are wild, and how many may be.

import { JOKER, rankOf } from "../cards/card.js";
import type { Card, Cards, Meld, Rank } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { canBeWild, facesOf, rankOfSet, spanOfRun } from "./meld.js";

export const mostWilds = (size: number, { melds }: Checked): number =>
  Math.floor(
    { one: 1, minority: (size - 1) / 2, half: size / 2, "one-natural": size - 1 }[melds.wild_limit],
  );

export const isNaturalInSet = (card: Card, rank: Rank, rules: Checked): boolean =>
  card !== JOKER && rankOf(card) === rank && (rank !== "2" || rules.melds.natural_twos !== "never");

/** Whether this card is natural in its own place in a run. */
export const isNaturalInRun = (card: Card, rules: Checked): boolean =>
  rules.melds.natural_twos === "in-place" || !canBeWild(card, rules);

export function wildsOf({ kind, cards }: Meld, rules: Checked): Cards {
  if (kind === "set") {
    const rank = rankOfSet(cards);
    return cards.filter((card) => !isNaturalInSet(card, rank, rules));
  }
  const faces = facesOf(spanOfRun(cards));
  return cards.filter((card, at) => card !== faces[at] || !isNaturalInRun(card, rules));
}
