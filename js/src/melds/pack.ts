// The largest pack that the rules deal from.

import { JOKER } from "../cards/card.js";
import type { Card, Cards } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";

const AUTO_DECKS = { 5: 2, 8: 3, 12: 4 };

/** A count, or its entry in a table by the most players for each. Number keys come in order. */
const forPlayers = (count: number | Readonly<Record<string, number>>, players: number): number =>
  typeof count === "number"
    ? count
    : (Object.entries(count).find(([most]) => Number(most) >= players)?.[1] ?? 0);

export function copiesInPack(card: Card, { deal }: Checked): number {
  const decks = forPlayers(deal.decks === "auto" ? AUTO_DECKS : deal.decks, deal.max_players);
  if (card !== JOKER) return decks;
  if (deal.jokers === "per-deck") return decks * deal.jokers_per_deck;
  return forPlayers(deal.jokers, deal.max_players);
}

export function tally<T>(items: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Every copy of each card that is there more than once. */
export const repeated = (cards: Cards): Cards =>
  cards.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));

/** The cards without one copy of each of some others. */
export function without<T extends Card>(cards: readonly T[], others: Cards): T[] {
  const left = [...cards];
  for (const other of others) {
    const at = left.indexOf(other as T);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}
