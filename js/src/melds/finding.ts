// Finding and ordering cards.

import { inOrder, JOKER, order } from "../cards/card.js";
import { asCards, type CardsLike } from "../cards/reading.js";
import { keywords, member } from "../checks.js";
import { ShanghaiError } from "../errors.js";
import * as say from "../generated/sentences.js";
import type { Card } from "../generated/types.js";
import { asGroup, type GroupLike } from "./meld.js";

/**
 * The index in `among` of each of the cards, with every copy at an index of its own.
 *
 * Two copies of a card are equal, so this is how a UI finds its own objects for the cards of a
 * violation or a reading. It throws `ShanghaiError` if a card isn't there.
 */
export function locate(cards: GroupLike, among: GroupLike): number[] {
  const free: (Card | null)[] = [...asGroup(among).cards];
  return asGroup(cards).cards.map((card) => {
    const at = free.indexOf(card);
    if (at < 0) throw new ShanghaiError(say.notAmong(card));
    free[at] = null;
    return at;
  });
}

/** The cards by `"suit"` and then rank, or by `"rank"` and then suit. Aces are high. */
export function sortCards(
  cards: CardsLike,
  options: { readonly by?: "suit" | "rank" } = {},
): Card[] {
  const bySuit = inOrder(asCards(cards));
  const { by = "suit" } = keywords(options, ["by"]);
  if (member("by", by, ["suit", "rank"]) === "suit") return bySuit;
  const height = (card: Card): number => (card === JOKER ? 13 : order(card) % 13);
  return bySuit.sort((one, other) => height(one) - height(other));
}
