// The largest pack that the rules deal from.

import { CARDS, JOKER, order } from "../cards/card.js";
import type { Card } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";

const AUTO_DECKS = { 5: 2, 8: 3, 12: 4 };

/**
 * The count for this many players, from a number or from a table such as { 4: 2, 8: 3 }. JavaScript
 * lists integer keys in rising order.
 */
const forPlayers = (count: number | Readonly<Record<string, number>>, players: number): number =>
  typeof count === "number"
    ? count
    : (Object.entries(count).find(([most]) => Number(most) >= players)?.[1] ?? 0);

/** The copies of each card, at its index in CARDS. */
export const packOf = (rules: Checked): readonly number[] =>
  CARDS.map((card) => copiesInPack(card, rules));

export function copiesInPack(card: Card, { deal }: Checked): number {
  const { decks, jokers, jokers_per_deck, max_players } = deal;
  const copies = forPlayers(decks === "auto" ? AUTO_DECKS : decks, max_players);
  if (card !== JOKER) return copies;
  return jokers === "per-deck" ? copies * jokers_per_deck : forPlayers(jokers, max_players);
}

export const copiesIn = (pack: readonly number[], card: Card): number => pack[order(card)] ?? 0;

/** Takes a copy of the card from the pack, and says whether there was one. */
export function take(pack: number[], card: Card): boolean {
  const copies = copiesIn(pack, card);
  if (copies) pack[order(card)] = copies - 1;
  return copies > 0;
}
