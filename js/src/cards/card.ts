// The 53 different cards, or faces. A card is its text, such as "10H" or "JK".

import type { Card, Cards, Rank, Suit } from "../generated/types.js";

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;
export const SUITS = ["C", "D", "H", "S"] as const;
export const JOKER = "JK";
export type Natural = Exclude<Card, typeof JOKER>;

/** Every face, in order: by suit, then rank, with the joker last. */
export const CARDS: Cards = [
  ...SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`)),
  JOKER,
];

const ORDER = new Map<unknown, number>(CARDS.map((card, at) => [card, at]));
const SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

export const isCard = (value: unknown): value is Card => ORDER.has(value);

/** A card's index in CARDS. */
export const order = (card: Card): number => ORDER.get(card) ?? 0;

export const inOrder = (cards: Cards): Card[] => [...cards].sort((x, y) => order(x) - order(y));

export const rankOf = (card: Natural): Rank => card.slice(0, -1) as Rank;

export const suitOf = (card: Natural): Suit => card.slice(-1) as Suit;

/** A rank's number in a run, from the ace, 1, to the king, 13. The joker's number is 0. */
export const rankNumber = (card: Card): number =>
  card === JOKER ? 0 : ((order(card) + 1) % 13) + 1;

/**
 * The card of a suit with this rank number. Numbers wrap round, so 14 is the ace and 0 the king.
 */
export const face = (suit: Suit, number: number): Natural =>
  CARDS[SUITS.indexOf(suit) * 13 + (((number % 13) + 24) % 13)] as Natural;

export const facesOfRank = (rank: Rank): Natural[] =>
  SUITS.map((suit): Natural => `${rank}${suit}`);

/** The card for display, such as 10♥. */
export const symbol = (card: Card): string =>
  card === JOKER ? card : rankOf(card) + SIGNS[suitOf(card)];

export const shown = (cards: Cards): string => cards.map(symbol).join(" ");
