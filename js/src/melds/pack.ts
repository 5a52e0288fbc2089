// The largest pack that the rules deal from.

import { CARDS, JOKER, order } from "../cards/card.js";
import type { Card, Cards } from "../generated/types.js";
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

const packs = new WeakMap<Checked, readonly number[]>();

/** The copies of each card, at its index in CARDS. */
export function packOf(rules: Checked): readonly number[] {
  let pack = packs.get(rules);
  if (!pack) {
    const { decks, jokers, jokers_per_deck, max_players } = rules.deal;
    const copies = forPlayers(decks === "auto" ? AUTO_DECKS : decks, max_players);
    const wild = jokers === "per-deck" ? copies * jokers_per_deck : forPlayers(jokers, max_players);
    packs.set(rules, (pack = CARDS.map((card) => (card === JOKER ? wild : copies))));
  }
  return pack;
}

export const copiesIn = (pack: readonly number[], card: Card): number => pack[order(card)] ?? 0;

/** Takes a copy of the card from the pack, and says whether there was one. */
export function take(pack: number[], card: Card): boolean {
  const copies = copiesIn(pack, card);
  if (copies) pack[order(card)] = copies - 1;
  return copies > 0;
}

/** The copies of each card among these, at its index in CARDS. */
/** Every copy of each card that is there more than once. */
export const repeated = (cards: Cards): Cards =>
  cards.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));

/** The cards that are left after removing one copy for each of `others`. */
export function without<T extends Card>(cards: readonly T[], others: Cards): T[] {
  const left = [...cards];
  for (const other of others) {
    const at = left.indexOf(other as T);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}
